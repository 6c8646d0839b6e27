"""What a whole message can ask for in a draft or interview, where nearly all are the person's own words."""

from timecapsule.language.requests.language import Rules
from timecapsule.language.requests.meanings import DraftWord, InterviewWord

_DONE = (
    """(y? ya? (listo/hecho/terminé/acabé/terminado | he terminado/acabado | eso? es todo | eso sería todo)
        | y? ya está lista/listo? | nada más | séllal[a|o]/envíal[a|o]/mándal[a|o]
        | <ask>? (sellar[|la|lo]/sella/enviar[|la|lo]) (<the> <letter>)?)+""",
)
_CANCEL = (
    """(olvídalo/déjalo/cancélal[a|o]/bórral[a|o]/descártal[a|o] | mejor no
        | <ask>? cancela[|r]/descarta[|r] (esto | <the>? (borrador | <letter>))?
        | <ask>? borra[|r]/elimina[|r] (esto/eso | <the>? (borrador | <letter>)))+""",
)
_SKIP = (
    """(<ask>? salta[|r]/omite/omitir (la/esta pregunta | esta | pregunta)? | sáltal[a|o]/paso/pasar
        | (pasa[|r|mos]? a)? la? (siguiente pregunta? | pregunta siguiente) | otra/próxima pregunta)+""",
)
_BACK = ("(volver/vuelve/ir/ve)? atrás | volver/retroceder | (volver/vuelve a)? la? pregunta? anterior",)
_PAUSE = (
    """(pausa/pausar/parar/para/basta/luego/cancelar/detener | ahora no | más tarde
        | <ask>? hacer una pausa | <ask>? pausa[|r]/para[|r]/deja[|r]/cancela[|r] la entrevista
        | <ask> parar | (lo? sigo/seguimos/continúo/continuamos | <ask> seguir/continuar)
        (luego/después/mañana | más tarde) | luego/después/mañana sigo/seguimos)+""",
)

DRAFT_RULES: Rules[DraftWord] = ((DraftWord.DONE, _DONE), (DraftWord.CANCEL, _CANCEL))
INTERVIEW_RULES: Rules[InterviewWord] = (
    (InterviewWord.SKIP, _SKIP),
    (InterviewWord.BACK, _BACK),
    (InterviewWord.PAUSE, _PAUSE),
    (
        InterviewWord.GREETING,
        ("<greeting>+ | <greeting>? (ya? (volví | he vuelto) | por? dónde íbamos/estábamos)",),
    ),
)
