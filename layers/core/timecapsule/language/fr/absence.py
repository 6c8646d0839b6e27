"""The words for a time away."""

from timecapsule.language.dates.language import AbsenceWords
from timecapsule.language.dates.values import rest_of

ABSENCE = AbsenceWords(
    before_start="à (?:partir|compter) (?:du|de|d')|dès|(?<!partir )(?<!compter )(?:du|de|d')",
    # "Jusqu'au 21" keeps its "au", which makes a day of the number. "À" ends a range unless it sets an hour.
    before_end=(
        r"jusqu'(?=au \d)|jusqu'?(?:au|à|en)|au|à(?! \d| midi| partir| compter)|(?<=h )à|(?<=h\d\d )à"
    ),
    # Without the word before it, "2 heures" could be a time of day.
    before_length=r"(?:pendant|pour|durant)(?! \w+ ?h(?:eures?)?(?![a-z]))",
    before_day="le",
    no_end=(
        "nouvel ordre, nouvel avis, mon retour, indéfiniment, ce que je le dise, ce que je te le dise, "
        "ce que je revienne, ce que je te prévienne"
    ),
    from_today="maintenant, hui, demain, ce, cet, cette, prochain, prochaine",
    periods={
        rest_of.the_day: "aujourd'hui, ce soir, cette nuit, la journée, le reste de la journée",
        rest_of.the_week: "cette semaine, la semaine, toute la semaine, le reste de la semaine",
        rest_of.the_weekend: "ce week-end, ce weekend, le week-end, le weekend, la fin de semaine",
        rest_of.the_month: "ce mois-ci, tout le mois, le reste du mois",
        rest_of.the_year: "cette année, le reste de l'année",
    },
)
