"""What a whole message can ask for in a draft or interview, where nearly all are the person's own words."""

from timecapsule.language.requests.language import Rules
from timecapsule.language.requests.meanings import DraftWord, InterviewWord

_DONE = (
    """((i think)? (i am | i have | all | it is)? done/finished (writing/now)? | finish
        | that is it/all/everything
        | (<ask> | you can)? (seal (it/this/that | the/my <letter>)? up? | send/save (it/this
        | the/my <letter>)
        | send) now? | ready to seal it?)+""",
)
_CANCEL = (
    """(never mind | forget it | <ask>? (cancel/discard/abort (it/this/that)? | delete/scrap it/this/that
        | cancel/discard/delete/scrap the/this/my? (draft | <letter>)))+""",
)
_SKIP = (
    """(<ask>? (skip (it | this/that/the one/question? | question)? | pass (on this/that one?)?)
        | next one/question? | (<ask>? go to | on to) the? next one/question)+""",
)
_BACK = (
    """back | <ask>? go back (one | a/one question | to the previous/last one/question)?
        | previous one/question? | back one""",
)
_PAUSE = (
    """(pause/stop (here | for now/today | the/this? interview)? | later | not now
        | quit/cancel the? interview
        | cancel | (can i/we | let us) (pause/stop (here | for now/today)? | take a break)
        | (can i/we | let us | i will)? (continue/finish | do) (this/it | the rest)? later
        | (can i/we | let us | i will) (continue/finish) (this/it)? tomorrow)+""",
)

DRAFT_RULES: Rules[DraftWord] = ((DraftWord.DONE, _DONE), (DraftWord.CANCEL, _CANCEL))
INTERVIEW_RULES: Rules[InterviewWord] = (
    (InterviewWord.SKIP, _SKIP),
    (InterviewWord.BACK, _BACK),
    (InterviewWord.PAUSE, _PAUSE),
    (InterviewWord.GREETING, ("<greeting>+ | <greeting>? (i am back | where were we)",)),
)
