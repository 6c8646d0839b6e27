"""French. This module may be loaded for anyone, so it holds only a few short lists."""

from timecapsule.domain.commands import CommandWords, Keyword

COMMANDS = CommandWords(
    commands={
        "list": "liste des capsules",
        "interview": "interviewe-moi",
        "capsule": "capsule temporelle, lettre à mon futur moi",
        "now": "quelle heure est-il",
    },
    keywords={
        Keyword.ON: "oui, activer",
        Keyword.OFF: "non, désactiver, aucun, aucune",
        Keyword.DEFAULT: "par défaut",
        Keyword.ME: "moi",
        Keyword.FORGET_ME: "oublie-moi, oublie moi, oubliez-moi",
    },
    language_names={
        "en": "anglais",
        "ru": "russe",
        "uk": "ukrainien",
        "es": "espagnol",
        "pt": "portugais",
        "de": "allemand",
        "fr": "français",
    },
    until="jusqu'au|jusqu'à|au|à",
    mistyped_prefix=r"capsulle|kapsule",
)
# See `when.other_languages`.
DATE_HINTS = (
    "dans ans annee* mois semaine* jour jours heures demain prochain* janvier fevrier mars avril mai juin"
    " juillet aout septembre octobre novembre decembre lundi mardi mercredi jeudi vendredi samedi "
    "dimanche noel paques anniversaire"
)
