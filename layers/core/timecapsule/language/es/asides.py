"""What is said to the bot in the middle of a letter or an interview."""

from timecapsule.language.requests.asides import Aside, AsideTables, InterviewAside

ASIDES = AsideTables(
    phrases={
        "aside_lead": "<courtesy> | no|ups|uy|ay|espera|bueno|y|oye",
        "the_draft": "la|mi|esta|el (carta|borrador)",
        "last_message": """(el|la|lo|mi) (último|última|anterior) (mensaje|línea|frase|foto|audio|párrafo)?
            | el mensaje anterior | ese|este|esa mensaje|audio|línea""",
        "all_done": "listo|ya|terminé | ya está | eso es todo",
        "coming_of_age": """(en|para|el día de) (su # cumpleaños | su cumpleaños número? #? | sus # años?) |
            cuando _? cumpla los? # años?""",
    },
    in_draft={
        Aside.TAKE_BACK: (
            """<ask>? deshacer|deshaz (eso | <last_message>)? | <ask>?
            (quita[|r]|borra[|r]|elimina[|r]|saca[|r]) (eso | <last_message>) (de la carta)? | quítalo""",
            """eso|esto no (era|es|iba|va) (parte de | para|en) la carta | no (incluyas|pongas) eso (en
            la carta)? | me equivoqué de chat | lo envié|mandé (sin querer | por error)""",
        ),
        Aside.SHOW: (
            """<ask>? (muéstrame|enséñame|muestra|mostrar|ver|leer|léeme) <the_draft> | vista previa""",
            """(<ask>? (muéstrame|enséñame|ver) lo)? qué (llevo escrito? | tengo | he escrito | escribí)
            hasta ahora | qué llevo escrito | <ask>? (muéstrame|enséñame|ver) lo que (llevo | he
            escrito | escribí)""",
        ),
        Aside.SOMEONE_ELSE: ("(esto | <the_draft>)? es? para otra persona",),
        Aside.WHEN: (
            """<all_done>* <ask>? (envíal[a|o]|mándal[a|o]|entrégal[a|o]|enviarla|mandarla|séllala |
            envía|manda <the_draft>) {_+}""",
            "<all_done>* quiero? que llegue {_+}",
            "{<coming_of_age>}",
        ),
        Aside.LETTER_IS_FOR: ("(<the_draft> | en realidad) es para {_+}",),
        Aside.THIS_IS_FOR: ("esto|esta? es para {_+}",),
        Aside.ABOUT_THE_BOT: (
            """ayuda | cómo funciona (esto | este|el bot) | quién puede leer|ver (esto | <the_draft>) |
            esto? es gratis %""",
            """(puedo | cómo | se puede) (abrirla antes | cambiar|cambio la fecha |
            añadir|agregar|añado|agrego una? foto|fotos) después|luego?""",
        ),
        Aside.NAMES_THE_BOT: ("_* (bot|cápsula[|s] | mis cartas) _*",),
    },
    in_interview={
        InterviewAside.WAIT: (
            """déjame pensar[|lo] (un poco|momento)? | dame? un (momento|momentito|segundo|minuto) |
            espera | estoy pensando | a ver | mmm""",
        ),
        InterviewAside.CHANGE_LAST: (
            """<ask>? (cambia[|r]|corrige|corregir) mi|la (última respuesta | respuesta anterior)""",
        ),
        InterviewAside.CHANGE: (
            """<ask>? (cambia[|r]|corrige|corregir) (mi|la respuesta a|de)? la|mi {_} pregunta|respuesta?""",
            """<ask>? (cambia[|r]|corrige|corregir) (mi|la respuesta a|de)? la pregunta|respuesta número?
            {_}""",
        ),
    },
    numbers="""primer|uno segund|dos tercer|tres cuart|cuatro quint|cinco sext|seis séptim|siete octav|ocho
    noven|nueve décim|diez""",
)
