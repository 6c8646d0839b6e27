"""What is said to the bot in the middle of a letter or an interview, or after the evening question."""

from timecapsule.language.es.cues import CUES
from timecapsule.language.requests.asides import Aside, AsideTables, Correction, EveningAside, InterviewAside

ASIDES = AsideTables(
    phrases={
        "aside_lead": "<courtesy> | no|ups|uy|ay|espera|bueno|y|oye",
        "the_draft": "la|mi|esta|el (carta|borrador)",
        "all_done": "listo|ya|terminé | ya está | eso es todo",
        "coming_of_age": """(en|para|el día de) (su # cumpleaños | su cumpleaños número? #? | sus # años?) |
            cuando _? cumpla los? # años?""",
        "hold_on": "espera|espérame|aguanta",
        "a_second": """(dame|solo | <hold_on>) un (segundo|segundito|minuto|momento|momentito) | un
            segundito|momentito | ahora|ya vuelvo""",
        "called_away": """(llaman|tocan | están llamando|tocando) (a? la puerta | el|al timbre) | hay
            alguien en la puerta | me (llaman | están llamando) | suena el teléfono|timbre | se despertó
            el|la bebé""",
        "excuse": """<called_away> | estoy muy? cansad[o|a]|ocupad[o|a] | tengo sueño | es tarde |
            (necesito | tengo que) _ _? _? _? | y""",
        "need_a_break": """(necesito|quiero | voy a hacer|tomar[|me] | <ask> hacer|tomar | hagamos) un|una
            (descanso|pausa|respiro) | (me tengo que ir | tengo que irme|parar) | (basta|suficiente | ya
            está) por hoy|ahora | (lo dejamos | dejémoslo|paremos | <ask> parar|dejarlo) (aquí | por
            hoy|ahora)+""",
        "later_on": "luego|después|mañana | más tarde | otro día | en otro momento | en un rato | esta noche",
        "finish_later": """(<ask> | voy a | mejor)? lo|la?
            (termin[o|ar|amos|aré|emos]|sigo|seguimos|sigamos|seguir|continú[o]|continu[amos|emos|ar]) (con?
            esto | <the_draft>)? <later_on> | <later_on> lo|la? (termin[o|amos]|sigo|seguimos|continúo)
            (con? esto | <the_draft>)?""",
        "here_again": "ya? (volví | he vuelto | estoy de vuelta) | por? dónde (iba|íbamos)",
        "who_reads": """(quién más? (puede|podrá) | (puede|podrá) alguien más? | alguien más? (puede|podrá
            | va a)) leer|ver (esto | <the_draft> | mis respuestas) | (esto es | es esto?)
            (privado|seguro|confidencial) %""",
        "the_entry": "(la|esa|esta) (entrada|anotación) (de hoy | del diario)* | el diario de hoy",
    },
    cues=CUES,
    in_draft={
        Aside.TAKE_BACK: (
            "(esa|esas|la|las) pregunta[|s] era[|n] para ti y? no para _ (quítala[|s]|bórrala[|s])?",
        ),
        Aside.WAIT: ("<a_second> <called_away>? | <hold_on>+ <called_away> | <called_away> <a_second>",),
        Aside.PAUSE: ("(<need_a_break> | <excuse>)* <finish_later> (<need_a_break> | <called_away>)*",),
        Aside.RETURN: ("<here_again>",),
        Aside.WHO_READS: ("<who_reads>",),
        Aside.BORN: ("((ella|él)? nació | su cumple[|años] es) el? {_+}",),
        Aside.WHEN: (
            """<all_done>* <ask>? (envíal[a|o]|mándal[a|o]|entrégal[a|o]|enviarla|mandarla|séllala |
            envía|manda <the_draft>) {_+}""",
            "<all_done>* quiero? que llegue {_+}",
            "{<coming_of_age>}",
        ),
        Aside.LETTER_IS_FOR: ("(<the_draft> | en realidad) es para {_+}",),
        Aside.THIS_IS_FOR: ("esto|esta? es para {_+}",),
        Aside.SIGN: (
            """<ask>? (fírmala|firmarla|firmar|firma) <the_draft>? (como|de) {_ _?}
            (en vez|lugar de _+ | y? no _+)?""",
            "<ask>? fírmala|firmarla {!(como|de|con|tú) _ _?}",
        ),
        Aside.ABOUT_THE_BOT: ("ayuda | cómo funciona esto",),
        Aside.NAMES_THE_BOT: ("_* (bot|cápsula[|s]|enlace|link | mis cartas) _*",),
    },
    in_interview={
        InterviewAside.PAUSE: (
            """(<need_a_break> | <excuse>)* (<need_a_break> | <finish_later>) (<need_a_break> |
            <called_away>)*""",
            "<finish_later> , _+",
            """(<need_a_break> | <excuse>)* ((<ask> responder|contestar|hacerlo | respondo|contesto | lo
            hacemos) <later_on> | <later_on> respondo|contesto)""",
        ),
        InterviewAside.UNCLEAR: (
            """(qué (quieres decir (con eso)? | significa eso|esto | quiere decir eso) | a qué te refieres
            | no (entiendo|entendí | he entendido) (la|esta pregunta)? | <ask>
            (explicar[|lo|la|me]|reformular[|la]|repetir) (mejor | la pregunta)?)+""",
        ),
        InterviewAside.RETURN: ("<here_again>",),
        InterviewAside.WHO_READS: ("<who_reads>",),
        InterviewAside.WAIT: (
            "(<a_second> | <called_away>)+",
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
    in_evening={
        EveningAside.DELETE: ("<ask>? (borra[|r]|elimina[|r]|quita[|r]) <the_entry>",),
        EveningAside.TAKE_BACK: (
            """eso|esto? no era|es|iba (para|en el|mi diario | mi respuesta) | no (guardes|pongas) eso (en
            el diario)? | <ask>? (quita[|r]|borra[|r]) eso del diario""",
        ),
        EveningAside.SKIP: (
            """(hoy? nada (especial|nuevo | que contar)? hoy?)? <ask>? hoy?
            (paso|salta[|r|lo]|sáltalo|omitir | me? lo salto) hoy?""",
        ),
        EveningAside.ASK_AT: (
            """mejor? <ask>? (pregúntame|preguntar[|me]|pregunta) mejor? a las|la {<clock>} (mejor | en
            vez|lugar _*)? (, _*)?""",
            "<ask>? (pregúntame|preguntar[|me]) más tarde|temprano",
        ),
        EveningAside.REQUEST: (
            """me? puedes|podrías
            (mostrar[|me]|cambiar|borrar|preguntar[|me]|mandar[|me]|enviar[|me]|recordarme|guardar |
            dejar de preguntar) _* | cómo|dónde|quién|puedo _* (diario|bot|cápsula[|s]) _* %""",
        ),
        EveningAside.ARRIVED: (
            """(ya|ahora|estoy|estamos | por fin)* (de vuelta (en casa)? | volví|volvimos|llegué|llegamos |
            en casa) (en|a) {<place>} (ahora|hoy | otra vez)? (, _*)?""",
        ),
    },
    after_an_entry={
        Correction.DAY: (
            "eso|esto? fue|era|es de? ayer|anoche|anteayer (y? no de? hoy)?",
            "(pásal[o|a]|muével[o|a]) a ayer",
        ),
        Correction.WORDS: (
            "(quise|quería decir) _ _? y? no _ _?",
            "<ask>? (cambia[|r]|corrige|corregir) _ _? por _ _? (en esa|la|esta entrada)?",
            """(cómo puedo? | <ask>)? (corrijo|corregir|corrige|edito|editar) (un|una|el|la|esa
            error|errata|falta|entrada) (en esa|la|esta entrada)?""",
        ),
    },
    numbers="""primer|uno segund|dos tercer|tres cuart|cuatro quint|cinco sext|seis séptim|siete octav|ocho
    noven|nueve décim|diez""",
)
