"""Questions about the bot in Spanish, and the shape of a request. `requests.py` takes these in."""

from timecapsule.language.requests.language import rule
from timecapsule.language.requests.meanings import Meaning

PHRASES = {
    "asking": """% | ^ <opening>* (<ask> | cómo|dónde | se puede
        | hazme|muéstrame|dame|dime|pon|ponme|cambia|quita|borra|activa
        | desactiva|envíame|mándame|recuérdame|añade|agrega|explícame)""",
    "about_the_bot": """puedes|podrías|sabes|tienes|eres|bot|app|telegram|cápsula[|s]
        | carta[|s]|diario|ajustes|configurar|enlace|link|notificaciones
        | entrega[|s]|foto[|s]|video[|s]|audio[|s] | ^ <opening>* (se puede[|n] | es posible
        | hay alguna? forma|manera | cómo|dónde (se?
        cambi[o|a]|borr[o|a]|pon[go|e]|añad[o|e]|agreg[o|a]|enví[o|a]|activ[o|a]|quit[o|a]
        | puedo? cambiar|borrar|poner|añadir|agregar|enviar|quitar))""",
    "to_oneself": "^ <opening>* (debería | será que | por qué (yo|siempre|nunca | le))",
    "what_if": "(y | y? qué pasa|pasará|pasaría|ocurre|sucede (con _ _?)?) si|cuando",
    "this_bot": "(este|el|esta|la bot|app|servicio|servidor|aplicación | telegram|tú|esto)",
}

RULES = (
    rule(
        Meaning.IF_BOT_ENDS,
        """<what_if> (<this_bot> (desaparece[|s] | se? cierra|cae|apaga|muere
            | deja[|s] de existir|funcionar | ya? no existe[|s]) | (desaparece[|n]|cierra[|n]
            | deja de existir|funcionar) <this_bot> | desapareces
            | dejas de existir|funcionar) (en <date>)?""",
        "<this_bot>? (seguirá[|s] | va[|s] a seguir) existiendo|funcionando <this_bot>? en|dentro _+ %",
        "<want> _+ . <this_bot>? (seguirá[|s] | va[|s] a seguir) existiendo|funcionando en|dentro _+ %",
    ),
    rule(
        Meaning.IF_I_DIE,
        "<what_if> (yo? (me? muero|muera | fallezco|fallezca | ya no estoy|esté) | me pasa algo) (antes _*)?",
    ),
    rule(
        Meaning.IF_LINK_UNOPENED,
        """<what_if> _? _? ((nadie|nunca|no) abre[|n]|usa[|n] nunca? | pierde[|n]) el enlace|link
            | <what_if> _? _? no tiene|usa telegram""",
        """(_+ ,)? cómo (la|las|lo (va[|n] a recibir | recibirá[|n]) | le|les (llega[|rá] | va a
            llegar) (<the> <letter>)?) (sin _)? %""",
        "<what_if> _? _? no tiene móvil|celular|teléfono",
    ),
    rule(
        Meaning.IF_ACCOUNT_CHANGES,
        """<what_if> yo? (cambio|pierdo|borro|elimino) de|mi|el|la? (número (de teléfono)?
            | teléfono|móvil|celular|celu|telegram | cuenta (de telegram)?) (o de? _)?""",
        """<what_if> pierdo|cambio de|mi|el teléfono|móvil|celular|número o pierdo|cambio de|mi|el
            teléfono|móvil|celular|número""",
    ),
    rule(
        Meaning.COST,
        """cuánto (cuesta[|s]|vale|cobras|sale) <this_bot>? | <this_bot>? es|eres (gratis|gratuito
            | de pago) <this_bot>? | (hay|tengo que pagar algo? | tiene algún? costo|coste
            | cuesta algo|dinero) %""",
    ),
    rule(
        Meaning.EMAIL,
        """(<ask> | se puede[|n])? me? l[a|as|o]? (<sending>
            | envía[|s|me|la|las|mela|melas]|manda[|s|me|la|las|mela|melas]|recibir[|la|las]) (<my>
            | <the>)? (<letter> | <letters>)? (por|al | a mi)? (correo[|s] electrónico[|s]?
            | email[|s]|mail[|s] | e mail)""",
    ),
    rule(
        Meaning.CHANGE_SEALED,
        """(puedo | se puede | es posible | cómo puedo?) (abrir[|la|las]|leer[|la|las] (<that_letter>
            | <a> <letter>)? antes (de tiempo)? | corregir|corrijo|arreglar (una errata
            | un|una error|errata|falta (de ortografía)? en <that_letter>) | editar|corregir (<a> | <the>
            | <my>) <letter> ya? sellada)""",
    ),
    rule(
        Meaning.FOR_ME,
        "<correction>* (en realidad)? (esa|esta <letter>?)? es|era para mí mism[a|o]? (en realidad)?",
        "<correction>* (mejor | en realidad) para mí mism[a|o]?",
    ),
    rule(
        Meaning.WRONG_LINK,
        "(_+ ,)? (abrí|usé | he abierto) el enlace|link (equivocado | por error | sin querer)",
        "<correction>* (me equivoqué de enlace|link | este|ese|el enlace|link no es|era para mí)",
    ),
    rule(
        Meaning.SAME_PERSON,
        "_ _? es _ _? (es|son)? la misma persona|niña",
        "_ _? y|e _ _? son la misma persona|niña",
    ),
    rule(
        Meaning.FROM_WRITERS,
        "quién me (escribió|escribe | ha escrito) | de quién son las|mis cartas",
        "qué me? (escribió | ha escrito) <my>? _",
        "hay (alguna|una <letter>? | <letters>) de <my>? _ %",
    ),
    rule(
        Meaning.FROM_INVITED,
        """(<my>? _)? ya? (escribió | ha escrito) ya? (<my>? _)? (la suya | su carta) ya? % | quién ya?
            (escribió ya | ha escrito ya?) % | quién ya escribió""",
    ),
    rule(
        Meaning.PROMPT,
        """(no sé | ni idea de? | no se me ocurre) sobre|de? qué escribir[|me]|poner
            | (sobre|de)? qué (escribo | puedo escribir) | no se me ocurre nada""",
        """(dame|sugiéreme|tírame | me das) (una|alguna|otra idea | un tema | ideas) (para escribir)?
            | alguna idea %""",
    ),
    rule(
        Meaning.SETTINGS,
        """(<show> | <ask>? abr[e|ir]|cambia[|r] | dónde está[|n])? (<my>
            | <the>)? ajustes|configuración|preferencias""",
    ),
    rule(
        Meaning.KEEPSAKE,
        """(<show> | <send> | <ask>? haz[|me]|hacer|guarda[|r])? (<my> | <the>
            | <a>)? (copia|archivo de recuerdo | copia de (<my> | <the>) <letters> selladas)
            | <ask>? guarda[|r] una copia""",
    ),
    rule(Meaning.DELETE_AN_ENTRY, "<ask>? borra[|r]|elimina[|r] la|mi entrada sobre|de|del {_+}"),
    rule(
        Meaning.BOOK,
        "<ask>? (haz[|me]|hacer[|me]|crea[|r]|arma[|r|me]) (un|mi|el) libro (de|con mi diario)? | mi libro",
        """(<show> | <send> | <ask>? haz[|me]|hacer[|me]|crea[|r]|arma[|r|me])? (un|mi|el)? libro de|del?
            {<a_year>}""",
    ),
    rule(
        Meaning.STOP_DAILY,
        """(deja|para|basta de preguntar[|me]|recordar[|me]
            | ya? no me preguntes|recuerdes más?) (<each_evening> | por mi día | cómo me fue
            | que? escriba|escribir)+ más?""",
        """(<ask>? desactiva[|r]|quita[|r]|apaga[|r] | no quiero más?) <the>? pregunta[|s]|recordatorio[|s]
            (diari[a|o|as|os] | de la noche)""",
    ),
)
