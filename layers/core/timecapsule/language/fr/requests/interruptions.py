"""What a whole message can ask for in a draft or interview, where nearly all are the person's own words."""

from timecapsule.language.requests.language import Rules
from timecapsule.language.requests.meanings import DraftWord, InterviewWord

_DONE = (
    """((je ai | ce est)? fini/terminé | ce est tout/bon | voilà | <ask>? la? scelle[|r|z] (la
        | <that_letter>)?
        | <ask>? la? envoyer | envoie la)+""",
)
_CANCEL = (
    """(laisse tomber | oublie ça | <ask>? annule[|r|z] (ça/tout | le brouillon | <that_letter>)?
        | (<erase> | <ask>? jette/jeter/abandonner) (ça/la | le/ce brouillon | <that_letter>))+""",
)
_SKIP = (
    """((<ask> | je/on)? passe[|r]/saute[|r] (cette/la question | celle ci/là)? | passons | suivant[|e]
        | (à? la)? (question suivante | prochaine question) | à la suivante)+""",
)
_BACK = ("retour/précédent[|e] | <ask>? (reviens/revenir/retour (en arrière | à la question précédente))",)
_PAUSE = (
    """(pause/stop/arrête[|r]/annuler | plus tard | pas maintenant | (<ask>? faire | on fait
        | faisons) une pause
        | <ask>? (arrête[|r]/quitte[|r]/suspendre) <interview> | on arrête là?
        | (<ask>? continuer/reprendre | je/on continue[|rai|ra]/reprend[|s|rai|ra]) (plus tard | demain))+""",
)

DRAFT_RULES: Rules[DraftWord] = ((DraftWord.DONE, _DONE), (DraftWord.CANCEL, _CANCEL))
INTERVIEW_RULES: Rules[InterviewWord] = (
    (InterviewWord.SKIP, _SKIP),
    (InterviewWord.BACK, (*_BACK, "la? question (précédente | de avant)")),
    (InterviewWord.PAUSE, _PAUSE),
    (
        InterviewWord.GREETING,
        ("<greeting>+ | <greeting>? (me revoilà | je suis de retour | où en étions nous | on en était où)",),
    ),
)
