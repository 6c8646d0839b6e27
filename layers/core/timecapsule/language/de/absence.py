"""The words for a time away."""

from timecapsule.language.dates.language import AbsenceWords
from timecapsule.language.dates.values import rest_of

ABSENCE = AbsenceWords(
    before_start="ab dem|ab|vom|von",
    before_end="bis zum|bis zur|bis zu|bis",
    before_length="füe?r die näe?chsten|die näe?chsten|füe?r",
    before_day="dem|den|zum",
    no_end=(
        "auf weiteres, auf widerruf, unbefristet, ich bescheid sage, ich bescheid gebe, ich mich melde, "
        "ich zurück bin, ich wieder da bin, ich es sage"
    ),
    from_today="jetzt, heute, morgen, übermorgen, diese, diesen, nächste, nächsten, nächstes, nächster",
    periods={
        rest_of.the_day: "heute, heute abend, heute nacht, den rest des tages",
        rest_of.the_week: "diese woche, den rest der woche",
        rest_of.the_weekend: "dieses wochenende, das wochenende, übers wochenende, am wochenende",
        rest_of.the_month: "diesen monat, den rest des monats",
        rest_of.the_year: "dieses jahr, den rest des jahres",
    },
)
