"""Requests about the calendar, the diary's extras, the interview's questions and a letter just sealed."""

from timecapsule.language.requests.language import Patterns, Rules
from timecapsule.language.requests.meanings import Meaning

PHRASES = {
    "when_to_leave": """(cuándo | a qué hora) (me? (tengo/tenemos que | debo/debería/debemos) salir/irme/ir
        | salgo/salimos) (de casa)? hoy/mañana?""",
    "language_name": "inglés/ruso/ucraniano/español/castellano/portugués/alemán/francés/italiano/catalán",
    "each_evening": "cada noche/día/tarde | todas las noches/tardes | todos los días | a diario",
    "a_calendar": "(<my> | <the> | <a>)? google? calendario/calendar (de google/outlook/icloud/apple)?",
}

PATTERNS: Patterns = {
    Meaning.LEAVE: (
        "<when_to_leave>",
        "<when_to_leave> (para (llegar/ir a/al)? | a/al/hacia) (<my> | <the>)? {_ _? _?}",
    ),
    Meaning.CALENDAR: (
        "<show>? <a_calendar>",
        """<ask>? (conecta[|r]/vincula[|r]/sincroniza[|r]/añade/añadir/agrega[|r]/desconecta[|r]/quita[|r])
            <a_calendar>""",
    ),
    Meaning.WORK_OUT_DATE: (
        "en? qué día/fecha (de la semana)? es/será/cae/caerá !(hoy $ | mi) {<date>}",
        "(cuánto tiempo? | cuántos/cuántas días/semanas/meses) falta[|n]/queda[|n] para/hasta {<date>}",
        "cuándo es/cae {la? pascua/pentecostés/navidad (de/del/en? # | el <next> año)?}",
    ),
    Meaning.IMPORT: (
        """<ask>? importa[|r] (<my> | <the> | <a>) antiguo/viejo? diario/entradas/notas antiguo/viejo?
            (de/desde _ _?)?""",
        "<ask>? importar diario/entradas? (de/desde _ _?)?",
    ),
    Meaning.DAILY: (
        """(pregúntame | <ask> preguntarme/preguntar/preguntes) (<each_evening> (por mi día | cómo me? fue _*
            | qué tal _*)? | (por mi día | cómo me? fue <the>? mi? día?) <each_evening>)""",
        "recuérdame (<each_evening> escribir (en _ diario)? | escribir (en _ diario)? <each_evening>)",
        "<ask>? (activa[|r]/desactiva[|r]/quita[|r])? <the>? (pregunta diaria | recordatorio diario)",
    ),
    Meaning.LANGUAGE: (
        """<ask>? (habla[|r|s|me|rme]/responde[|r|me]/escríbeme/contesta[|r|me] conmigo? en?
            | cambia[|r] (<the>? idioma)? a/al | ponlo en) {<language_name>}""",
        "en {<language_name>}",
        "<ask>? (cambia[|r] de/el?)? idioma | otro idioma",
    ),
    Meaning.KNOCK: (
        "(avísame/pregúntame | <ask> avisarme/preguntarme) (antes/primero | antes de <sending> _? _? _?)",
        "<ask>? toca[|r]/llama[|r] (a? la puerta antes/primero? | antes de <sending> _? _? _?)",
    ),
    Meaning.QUESTIONS: (
        "<show>? <my> propias? preguntas (de la entrevista)?",
        """<ask>? (añade/añadir/agrega[|r]/quita[|r]/borra[|r]) <a>? nueva? pregunta propia/nueva?
            | <ask>? cambia[|r] (<my> | las) preguntas""",
    ),
    Meaning.COMPARE: (
        "<ask>? compara[|r] (<my> | las)? respuestas/entrevistas | <ask>? comparar",
        "cómo (han cambiado | cambiaron) <my> respuestas",
    ),
    Meaning.SHOW_BIRTHDAY: (
        """(cuándo/cuál es | qué día es | sabes (cuándo es)? | <ask>? olvida[|r]/borra[|r]/cambia[|r])
            mi (cumpleaños | fecha de nacimiento)""",
    ),
    Meaning.LABEL: (
        """(llámal[a|o]/nómbral[a|o]/titúlal[a|o] | ponle (de nombre/título | el nombre de?))
            !(como/cuando/si/ya/mañana/hoy/luego/ahora/tú/suerte/destino/amor/y/por/antes/después/a)
            {_ _? _? _?}""",
    ),
    Meaning.WRITE_BACK: (
        "<ask>? responder[|le]/contestar[|le] (a? <that_letter>)? | responde/contesta a? <that_letter>",
    ),
}

LEAD_RULES: Rules[Meaning] = (
    (Meaning.POSTSCRIPT, ("pd | p d | posdata/postdata ,",)),
    (Meaning.QUESTIONS, ("(añade/añadir/agrega[|r] una/la/esta? pregunta | nueva pregunta) . !$",)),
)
