"""What a whole message can ask for in a draft or interview, where nearly all are the person's own words."""

from timecapsule.language.requests.language import Rules
from timecapsule.language.requests.meanings import DraftWord, InterviewWord

_DONE = (
    """(готово | (вот и | это/ну | на этом | у меня | я)? всё | я? закончил[|а]/дописал[|а]
        | <ask>? запечата[й|ть]/запечатывай[|те]/запечатывать (его/её | <this>? <letter>)? | отправляй)+""",
)
_CANCEL = (
    """(отмена/отбой/забей | я? передумал[|а] | <ask>? отмени[|ть] (это | черновик | <letter>)?
        | <ask>? удали[|ть]/сотри (это | <this>? (черновик | <letter>)))+""",
)
_SKIP = (
    """(<ask>? пропусти[|ть|м]/пропускаю (это | этот? вопрос | этот)? | пропуск/далее/скип | давай? дальше
        | давай? следующий вопрос? | другой вопрос)+""",
)
_BACK = (
    "(вернись/вернуться | шаг)? назад | (назад | <ask>? вернись/вернуться)? к? предыдущ[ий|ему] вопрос[|у]?",
)
_PAUSE = (
    """(пауза/стоп/хватит/перерыв/отмена | давай? позже/потом/попозже | не сейчас
        | <ask>? сдела[ем|ть] паузу/перерыв
        | <ask>? останови[|ть]/прерв[и|ать]/приостанови[|ть] интервью?
        | давай? продолж[у|им] позже/потом/завтра | позже/потом/завтра продолж[у|им])+""",
)

DRAFT_RULES: Rules[DraftWord] = ((DraftWord.DONE, _DONE), (DraftWord.CANCEL, _CANCEL))
INTERVIEW_RULES: Rules[InterviewWord] = (
    (InterviewWord.SKIP, _SKIP),
    (InterviewWord.BACK, _BACK),
    (InterviewWord.PAUSE, _PAUSE),
    (
        InterviewWord.GREETING,
        ("<greeting>+ | <greeting>? (я вернул[ся|ась] | (на чём | где) мы остановились | давай? продолжим)",),
    ),
)
