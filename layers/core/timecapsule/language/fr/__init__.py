"""French. This module may be loaded for anyone, so it holds only a few short lists."""

from timecapsule.language.commands import CommandWords, Keyword

COMMANDS = CommandWords(
    commands={
        "list": "liste des capsules, lister les capsules",
        "interview": "interviewe-moi, interviewe moi, interview-moi",
        "capsule": "capsule temporelle, lettre à mon futur moi",
        "now": "quelle heure est-il, quelle heure est il",
    },
    keywords={
        Keyword.ON: "oui, activer, active",
        Keyword.OFF: "non, désactiver, désactive, arrêter, aucun, aucune",
        Keyword.DEFAULT: "par défaut, défaut, comme d'habitude",
        Keyword.ME: "moi, moi-même, pour moi",
        Keyword.THROUGH: "à, au, jusqu'à, jusqu'au",
        Keyword.FLIGHT: "vol, aéroport, l'aéroport, avion, l'avion",
        Keyword.FORGET_ME: "oublie-moi, oublie moi, oubliez-moi",
    },
    letter_prefixes="capsule",
    diary_prefixes="journal, ajoute à mon journal, ajouter à mon journal, pour mon journal",
    diary_greetings="cher journal",
    until=r"jusqu'au|jusqu'à|à(?!\s+\d)",
    before_diary_day=r"d'|de|du|pour",
    into_the_diary=(
        r"(?:mets|ajoute|note|garde|écris|enregistre)(?: ça| cela|-le)? (?:dans|à|au) (?:mon |le "
        r")?journal(?:,? (?:stp|s'il te plaît))?"
    ),
    mistyped_prefix=r"capsulle|kapsule|caspule|capsul",
)
# See `dates.other_languages`.
DATE_HINTS = (
    "dans ans annee* mois semaine* jour jours heure* demain prochain* soir matin midi janvier janv fevrier "
    "fevr mars avril avr mai juin juillet juil aout septembre octobre novembre decembre lundi mardi mercredi "
    "jeudi vendredi samedi dimanche noel paques nouvel toussaint sylvestre anniversaire"
)
# Found, in lower case and without accents, in all that `requests.despair` matches.
DESPAIR_HINTS = r"\b(?:je|j|jai|jveux|jsuis|chuis?|jpeux|jvais|moi|envie|vie|vivre|mourir|finir)\b"
