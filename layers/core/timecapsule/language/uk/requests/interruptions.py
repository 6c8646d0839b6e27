"""What a whole message can ask for in a draft or interview, where nearly all are the person's own words."""

from timecapsule.language.requests.language import Rules
from timecapsule.language.requests.meanings import DraftWord, InterviewWord

_DONE = (
    """(готово | (от/ось і | це/ну | на цьому | в мене | я)? все | я? закінчи[в|ла]/дописа[в|ла]
        | <ask>? запечата[й|ти]/запечатуй[|те] (його/її | <this>? <letter>)? | надсилай/відправляй)+""",
)
_CANCEL = (
    """(відміна/відбій/забий | я? передума[в|ла] | <ask>? скасу[й|вати]/відміни[|ти] (це | чернетку
        | <letter>)?
        | <ask>? видали[|ти]/зітри (це | <this>? (чернетку | <letter>)))+""",
)
_SKIP = (
    """(<ask>? пропусти[|ти|мо]/пропускаю (це? <question> | це)? | пропуск/скіп | давай? далі
        | давай? наступне <question>? | інше <question>)+""",
)
_BACK = (
    """(поверн[ись|ися|утися] | крок)? назад
        | (назад | <ask>? поверн[ись|ися|утися])? до? попередн[є|ього] <question>?""",
)
_PAUSE = (
    """(пауза/стоп/досить/перерва/скасувати | давай? пізніше/потім/згодом | не зараз
        | <ask>? зроб[імо|имо|ити] паузу/перерву | <ask>? зупини[|ти]/перерв[и|ати]/призупини[|ти] інтерв'ю?
        | давай? продовж[у|имо] пізніше/потім/завтра | пізніше/потім/завтра продовж[у|имо])+""",
)
_GREETING = (
    "<greeting>+ | <greeting>? (я <came_back> | (на чому | де) ми зупинилис[я|ь] | давай? продовжимо)",
)

DRAFT_RULES: Rules[DraftWord] = ((DraftWord.DONE, _DONE), (DraftWord.CANCEL, _CANCEL))
INTERVIEW_RULES: Rules[InterviewWord] = (
    (InterviewWord.SKIP, _SKIP),
    (InterviewWord.BACK, _BACK),
    (InterviewWord.PAUSE, _PAUSE),
    (InterviewWord.GREETING, _GREETING),
)
