"""What is said to the bot in the middle of a letter or an interview."""

from timecapsule.language.requests.asides import Aside, AsideTables, InterviewAside

ASIDES = AsideTables(
    phrases={
        "aside_lead": "<courtesy> | non|oups|attends|alors|et|mince",
        "the_draft": "la|ma|cette|le|mon (lettre|brouillon)",
        "last_message": """(le|la|mon|ma) (dernier|dernière) (message|ligne|phrase|photo|vocal|paragraphe)?
            | le message précédent | ce message|vocal""",
        "all_done": "voilà | (je ai | ce est)? fini|terminé | ce est tout|bon",
        "coming_of_age": """(pour|à | le jour de) (ses # ans | son # anniversaire | sa majorité) | pour les
            # ans de _ | quand (elle|il | !(tu|je|on) _) aura # ans""",
    },
    in_draft={
        Aside.TAKE_BACK: (
            """<ask>? (enlève|enlever|retire[|r]|supprime[|r]|efface[|r]) (ça | <last_message>) (de la
            lettre)? | <ask>? annule[|r] <last_message>""",
            """(ce|ça) ne? (était|est|fait|faisait) pas (pour | partie de) la lettre | ne? mets pas ça
            (dans la lettre)? | mauvaise conversation | envoyé par erreur""",
        ),
        Aside.SHOW: (
            "<ask>? (montre[|r]|affiche[|r]|voir|relire) moi? <the_draft> | aperçu",
            """(que est ce que je ai | que ai je) (déjà? écrit)? (jusque ici|là | pour (le|l)
            instant|moment) | <ask>? (montre[|r] moi? | voir|relire) ce que je ai écrit""",
        ),
        Aside.SOMEONE_ELSE: ("((ce | <the_draft>) est)? pour quelqu un de autre",),
        Aside.WHEN: (
            """<all_done>* (envoie|livre|scelle (la|le|ça | <the_draft>) | <ask> (la|l) envoyer) {_+}""",
            "<all_done>* (elle doit arriver | je veux que elle arrive) {_+}",
            "(ce est)? {<coming_of_age>}",
        ),
        Aside.LETTER_IS_FOR: ("(<the_draft> | en fait ce) est pour {_+}",),
        Aside.THIS_IS_FOR: ("ce|ceci est pour {_+}",),
        Aside.ABOUT_THE_BOT: (
            """aide | comment (ça marche | marche|fonctionne ce|le bot) | qui peut lire|voir (ça |
            <the_draft>) | ce est gratuit %""",
            """<ask> ((la|l) ouvrir (plus tôt | avant) | changer la date | ajouter une|des photo[|s])
            (plus tard | après)?""",
        ),
        Aside.NAMES_THE_BOT: ("_* (bot|capsule[|s] | mes lettres) _*",),
    },
    in_interview={
        InterviewAside.WAIT: (
            """laisse moi réfléchir | je réfléchis | (un|une|deux)
            (instant|moment|seconde[|s]|minute[|s]) | attends | euh|hum|hmm""",
        ),
        InterviewAside.CHANGE_LAST: (
            """<ask>? (change[|r]|modifie[|r]|corrige[|r]) ma|la (dernière réponse | réponse précédente)""",
        ),
        InterviewAside.CHANGE: (
            """<ask>? (change[|r]|modifie[|r]|corrige[|r]) (ma réponse à)? la|ma {_} question|réponse""",
            """<ask>? (change[|r]|modifie[|r]|corrige[|r]) (ma réponse à)? la question numéro? {_}""",
        ),
    },
    numbers="premi|un deux|second trois quatr cinq six sept huit neu dix",
)
