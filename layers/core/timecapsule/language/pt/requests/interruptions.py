"""What a whole message can ask for in a draft or interview, where nearly all are the person's own words."""

from timecapsule.language.requests.language import Rules
from timecapsule.language.requests.meanings import DraftWord, InterviewWord

_DONE = (
    """(já? (pronto/feito/terminei/acabei | está pronto/pronta/feito) | já está | é (só? isso/isto | tudo)
        | só isso | isso é tudo | mais nada | <ask>? (selar/sel[a|e]/lacr[a|e|ar]/enviar)
        (<the> <letter>)?)+""",
)
_CANCEL = (
    """(esquece/esqueça isso? | deixa (para lá | estar) | <ask>? cancel[a|e|ar]/descart[a|e|ar] <this_draft>?
        | <delete> <this_draft>)+""",
)
_SKIP = (
    """(<ask>? pul[a|e|ar]/salt[a|e|ar] (a/esta/essa pergunta? | pergunta)? | passo/passa/passar
        | (passa[|r] para/à)? a? (próxima/seguinte pergunta? | pergunta seguinte) | outra pergunta)+""",
)
_BACK = ("volt[a|e|ar] atrás? | (volt[a|e|ar] para?)? a? pergunta? anterior",)
_PAUSE = (
    """(pausa/pausar/parar/pare/para/chega/depois/cancelar | agora não | mais tarde | <ask>? fazer uma pausa
        | <ask>? paus[a|e|ar]/par[a|e|ar]/cancel[a|e|ar] a entrevista | <ask> parar
        | (continuo/continuamos | <ask> continuar) (depois/amanhã | mais tarde)
        | depois/amanhã eu? continuo/continuamos)+""",
)

DRAFT_RULES: Rules[DraftWord] = ((DraftWord.DONE, _DONE), (DraftWord.CANCEL, _CANCEL))
INTERVIEW_RULES: Rules[InterviewWord] = (
    (InterviewWord.SKIP, _SKIP),
    (InterviewWord.BACK, _BACK),
    (InterviewWord.PAUSE, _PAUSE),
    (
        InterviewWord.GREETING,
        ("<greeting>+ | <greeting>? (voltei | onde (é que)? paramos/estávamos/íamos/ficamos)",),
    ),
)
