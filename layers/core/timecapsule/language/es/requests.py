"""Plain words in Spanish. `language.requests.language` describes the sections and the patterns."""

from timecapsule.language.es import asking
from timecapsule.language.requests.language import LetterPatterns, Spellings, gather_tables, rule, short_forms
from timecapsule.language.requests.meanings import DraftWord, InterviewWord, Meaning

_SHORT_FORMS = """
    porfa porfi porfis porfavor xfa xfavor xfis pf pls plis nomás =; q k ke = que; xq pq = porque; x = por;
    pa = para; tb tmb = también; toy = estoy; kiero qiero = quiero; ola holi holis holaa = hola;
    wenas = buenas; okay oki okey = ok; sip sii = sí; nop = no; grax grcs = gracias; mñn = mañana;
    cumple = cumpleaños; acá = aquí; podés = puedes; sabés = sabes; tenés = tienes; sos = eres;
    acordás = acuerdas; mostrame = muéstrame; recordame = recuérdame; decime = dime; haceme = hazme;
    finde = fin de semana; dnd = dónde; cdo qndo = cuándo; cm cmo = cómo; kien qn = quién; bn = bien;
    nd = nada; pal = para el; toi = estoy; tas = estás; msj = mensaje; msjs = mensajes; sta = esta;
    kieres = quieres; ps pos = pues; pásame = dame
"""
_CORRECTED = """
    ayuda calendario cancelar cápsula cápsulas cumpleaños deshacer entrevista entrevístame exportar gracias
    muéstrame privacidad recuérdame siguiente suicidarme
"""
_REAL_WORDS = "ayudo ayudó ayude ayudas ayuna aguda gracia grecia entrevisto entrevisté entrevistas"

SPELLINGS = Spellings(
    short_forms=short_forms(_SHORT_FORMS),
    corrected=frozenset(_CORRECTED.split()),
    real_words=frozenset(_REAL_WORDS.split()),
    abbreviations=frozenset({"ene", "feb", "abr", "ago", "sep", "sept", "oct", "nov", "dic", "p", "a"}),
)

# A verb is an order, or an infinitive after `<ask>`.
PHRASES = {
    **asking.PHRASES,
    # Around a request.
    "greeting": """hola|buenas|hey|saludos | buenos días | buen día | buenas tardes | qué tal|onda
        | cómo estás | estás ahí | hay alguien ahí?""",
    "courtesy": "ok|vale|gracias|eh|em|mmm|ah|oh|bot|perdón|perdona|disculpa | por favor | muchas gracias",
    "opening": """<greeting> | <courtesy> | bueno|pues|y|oye|entonces|ahora|che|dale|venga|va|ya|mira|anda
        | órale|ándale|oiga|wey|güey|tío | a ver | o sea | sí , | una pregunta | querido bot""",
    "closing": """gracias|bot|ahora|ok|vale|dale|pues|entonces|che|wey|güey|tío|ahorita | por favor
        | muchas gracias | otra vez | de nuevo | ahora mismo""",
    "correction": "no|ups|uy|ay|espera|perdón | un momento",
    "want": "yo? (quiero|quisiera|quería|necesito|deseo|prefiero | me gustaría)",
    "ask": """me? (puedes|podrías|puede|podría) | puedo|podemos | <want> (que me)? | vamos a | déjame
        | cómo|dónde (puedo | hago para) | ayúdame a""",
    "a_year": "# | año pasado | este año",
    "show": """muéstrame|muestra|mostrar|enséñame|dame|dime|ver|veamos | <want> | me muestras|enseñas
        | <ask> ver|mostrar[|me]|enseñar[|me]|dar[|me]|decir[|me] | cuál|cuáles es|son""",
    "send": "envía[|me]|manda[|me]|entrega|entrégame | <ask> enviar[|me]|mandar[|me]|entregar[|me]|recibir",
    "sending": "enviar[|me|la|lo|las|mela|melas]|mandar[|me|la|lo|las|mela]|entregar[|me|la|lo|las|mela]",
    "delete": "<ask>? borra[|r]|elimina[|r] | cómo borro|elimino",
    # What the bot keeps.
    "my": "mi|mis",
    "the": "el|la|los|las",
    "a": "un|una",
    "letter": "carta | cápsula (del|de tiempo)?",
    "letters": "cartas|entregas|mensajes | cápsulas (del|de tiempo)?",
    "mail": "<letters> | <letter> | notificaciones|recordatorios|envíos|avisos|nada|todo",
    "that_letter": "(<my> | <the> | esa|esta) última|primera? <letter>",
    "waiting": """sellad[a|as|os]|pendiente[|s]|programad[a|as|os]|guardad[a|as|os]|esperando|esperándome
        | en espera|camino | sin abrir | por llegar""",
    "returned": "abiert[a|as|os]|entregad[a|as|os]|recibid[a|as|os]",
    "safe": "segur[o|a|os|as]|privad[o|a|os|as]|cifrad[o|a|os|as]|encriptad[o|a|os|as]",
    "future_self": """(mi|el|la)? (yo (del futuro | futuro|futura) | futuro|futura yo) | mí mismo|misma
        | el? futuro""",
    "interview": "(<the> | <a> | <my> | otra)? nueva? entrevista anual? | las diez|# preguntas",
    "my_data": """(todo[|s]|todas)? <my> (datos|entradas|textos|cosas|diario|información | <letters>) | todo
        | todo? lo que (escribí|escribo | he escrito)""",
    # Dates and times. The date reader decides what they mean.
    "number": """# | uno|dos|tres|cuatro|cinco|seis|siete|ocho|nueve|diez|once|doce|trece|catorce|quince
        | dieciocho|veinte|veinticinco|treinta|cuarenta|cincuenta|sesenta|cien|mil""",
    "unit": "minuto[|s]|hora[|s]|día[|s]|semana[|s]|mes[|es]|año[|s]|década[|s]|lustro[|s]",
    "month": "<month_name> | setiembre|ene|feb|abr|jun|jul|ago|sep|sept|oct|nov|dic",
    "named_day": """lunes|martes|miércoles|jueves|viernes|sábado|domingo|hoy|mañana|navidad|nochebuena
        | nochevieja|reyes|pascua|halloween|cumpleaños|primavera|verano|otoño|invierno | año nuevo
        | san valentín""",
    "part_of_day": "madrugada|mañana|mediodía|tarde|noche|medianoche|am|pm",
    "date_core": "<number> | <unit> | <month> | <named_day> | <part_of_day>",
    "next": "próxim[o|a|os|as]|este|esta",
    "date_link": """en|dentro|de|del|a|al|para|por|desde|hasta|durante|y|medio|media|cuarto|menos|fin|finales
        | principios|resto|pasado|primer[|o]|último|cada|aquí | que viene | cuando cumpla
        | <the> | <a> | <my> | <next>""",
    "date": "<date_link>* <date_core> (<date_link> | <date_core>)*",
    "clock": """(<number> | una) (y|menos (media|cuarto | <number>))?
        (h|horas|hs | (de|por la)? <part_of_day>)?
        | (por|en la | al) <part_of_day>""",
    "length": """<date> | por|durante? un tiempo|rato | por ahora | de momento | hasta nuevo aviso
        | hasta que yo? te? vuelva|regrese|avise|diga""",
    # Words that follow "estoy en" and name no place.
    "no_place": """<a> | <my> | tu|su|este|esta|eso|ello|esto|casa|paz|shock|paro|crisis|terapia|clase|clases
        | camino|deuda|duda|peligro|problemas|forma|cama|contra|pausa|duelo|llamas|blanco|línea|reunión
        | proceso|tratamiento|apuros|pijama|modo|plan|pleno|plena|desacuerdo|contacto|cuarentena|huelga
        | trabajo|oficina|gimnasio|gym|hospital|médico|tren|metro|bus|autobús|coche|auto|carro|avión|baño
        | cocina|calle|playa|escuela|colegio|universidad|parque|cine|cielo|nubes|ruina|lucha|mejor|buen
        | buena|mal|mala|otro|otra|y|pero|con|por|para|sin|que|ahora|hoy|hasta|desde|vacaciones|tiempo""",
    "place_word": "!(<no_place> | #) _",
    "place": "!(<the> $) <place_word> <place_word>? <place_word>? <place_word>? | la paz",
    "stay": "ahora|hoy | por|hasta|desde|durante <date> | esta semana | de vacaciones|viaje | por trabajo",
    "musing": "mal $ | para merecer | tú|ti|te|tu|tus | el tiempo $ | yo $",
    # Verbs in the past. They are listed, since without its accent "llegó" is "llego".
    "did": """fue|fui|fuimos|fueron|era|estuve|estuvimos|estuvo|estaba|estábamos|hice|hicimos|hizo
        | tuve|tuvimos
        | tuvo|vi|vimos|dije|dijo|dijimos|vino|vinieron|conocí|conocimos|comí|comimos|cené|cenamos|compré
        | compramos|compró|empecé|empezó|empezamos|comencé|terminé|terminó|visité|visitamos|viajé|viajamos
        | escribí|leí|nació|murió|pasó|ocurrió|mudé|mudamos|casé|casó|casamos|casaron|dejé|volví|volvimos
        | llegué|llegó|llegamos|sentí|sentía|pidió|propuso|regaló|regalé|perdí|encontré|adoptamos|llamaba
        | aprendí|decidí|probé|hablé|corrí|celebramos|vivía|pensaba|dio|conseguí | he|hemos|ha _""",
    # For the calendar, working out a date and the settings.
    "when_to_leave": """(cuándo | a qué hora) (me? (tengo|tenemos que | debo|debería|debemos) salir|irme|ir
        | salgo|salimos) (de casa)? hoy|mañana?""",
    "each_evening": "cada noche|día|tarde | todas las noches|tardes | todos los días | a diario",
    "a_calendar": "(<my> | <the> | <a>)? google? calendario|calendar (de google|outlook|icloud|apple)?",
}

RULES = (
    rule(
        Meaning.YES,
        "(sí|claro|dale|venga|vamos|adelante|empecemos | claro que sí | por supuesto | por qué no)+",
    ),
    rule(
        Meaning.NO,
        "no+ | no? mejor no | no? todavía|aún no | no? (quizá[|s] | tal vez) (luego | más tarde) | para nada",
    ),
    rule(
        Meaning.HELP,
        """<greeting>+ | <show>? <the>? ayuda|menú|comandos|instrucciones|opciones | ayúdame
            | <ask> ayudar[|me]""",
        "qué más? (puedes|sabes|puedo hacer aquí? | haces | hace (este|el bot | esto))",
        "quién|qué eres tú? | qué es (esto | este bot) | para qué (sirves | sirve (esto | este bot))",
        """cómo (funciona (esto | este|el bot | esta cosa|vaina)? | funcionas | se usa esto? | te|lo uso
            | empiezo | va esto) | qué comandos hay|tienes""",
        """explícame (cómo funciona[|s] esto? | qué haces) | soy nuevo|nueva aquí
            | no entiendo cómo funciona esto?""",
    ),
    rule(
        Meaning.THANKS,
        """(ok|vale|genial|perfecto|estupendo|excelente|entendido|listo|gracias|adiós|chao|chau|guay|chévere
            | muchas|muchísimas|mil gracias | de acuerdo | muy|está bien | buenas noches | nos vemos
            | hasta luego|pronto)+""",
    ),
    rule(
        Meaning.FORGET,
        """<delete> ((todos|toda)? <my> cuenta|datos|perfil|información | todo (lo mío | sobre mí)?)
            | olvídate de mí | olvídame | olvida todo sobre mí | <ask>? darme de baja | dame de baja""",
    ),
    rule(
        Meaning.UNDO,
        "<correction>* (<ask>? deshacer[|lo]|deshaz|deshazlo eso? | ups | <ask>? cancela[|r|lo|la] eso?)",
        """<correction>* (bórral[a|o]|elimínal[a|o]
            | <delete> (eso|esto | lo último | (esa|esta | la última?) (<letter> | entrada)))""",
        """<correction>* (me (equivoqué | he equivocado) | fue (un error | sin querer)
            | cambié de idea|opinión)""",
    ),
    *asking.RULES,
    rule(
        Meaning.PEEK,
        """(muéstrame|enséñame|abre|lee|léeme | <ask> ver|leer|abrir) <that_letter> <waiting>?
            (ya|antes | antes de tiempo)?""",
        """qué (dice|decía | hay|pone en) <that_letter> | qué (escribí | he escrito) (en <that_letter>)?
            | <ask>? echar un vistazo""",
    ),
    rule(
        Meaning.LIST,
        """<show>? (<the> | <my>)? lista|listado (de <my>? <letters>)? | listar
            | (<show> | lista[|r])? todas? (<my> | <the>)? (cartas | cápsulas (del tiempo)?) <waiting>*""",
        """(qué <letters>? | cuántas <letters>) (hay|tengo|está|están|queda|quedan) <waiting>
            | (qué|cuántas <letters> | cuántas) tengo|hay | qué <letters>? me espera[|n]""",
        "tengo|hay (alguna <letter> | <letters>) <waiting>? %",
        """cuándo me? (llega[|n|rá]|vuelve[|n] | se abre[|n]) (<my> | <the>) próxima|siguiente?
            (<letter> | <letters> | entrega)""",
        """<ask> (posponer|aplazar|renombrar|editar) (<that_letter> | <a> <letter>)
            | (<ask> borrar|eliminar | cómo borro|elimino) <a> <letter>""",
        "dónde están|veo|encuentro <my> <letters>",
    ),
    rule(
        Meaning.OPENED,
        """<show>? todas? (<my> | <the>)? <letters> (ya? <returned> | antiguas|anteriores|viejas
            | que ya? (llegaron|recibí|abrí | han llegado))""",
        "qué <letters>? ya? me? (llegó|llegaron | ha|han llegado | he recibido|abierto) ya?",
    ),
    rule(
        Meaning.WRITE,
        """(<ask>? (escribir[|me|le]|escribe|escribamos|hagamos|crea[|r]|hacer|sella[|r]|empezar
            | enviar[|me]|mandar[|me])
            | <want>)? (<a> | otra)? nueva? <letter> nueva? (a|al|para <future_self>)?""",
        """<ask>? (escribir[|me|le]|enviar[|me|le]|mandar[|me|le]|dejar[|me|le]) (algo | <a> mensaje|nota)?
            a|al|para <future_self> | <ask> escribir[|me]|sellar algo
            | cómo escribo|creo|hago <a> <letter>""",
    ),
    rule(
        Meaning.INTERVIEW,
        """(<ask>? (empezar|empieza|empecemos|comenzar|comienza|inicia[|r]|hacer[|me]|hagamos|hazme|retoma[|r]
            | continúa[|r] con? | hacemos|empezamos|comencemos|arranca|arranquemos
            | seguir|sigamos|vamos|empecemos con) | <want>)? <interview>""",
        "entrevístame | <ask> entrevistar[|me]|entrevistes | hazme (las|tus|unas|algunas)? diez? preguntas",
    ),
    rule(
        Meaning.DIARY,
        """(<ask>? escribir|añadir|agregar|crear|hacer)? <a>? (nueva entrada (de|del|al | en el|mi)? diario?
            | entrada (de|del|al | en el|mi) diario)""",
        """(<ask>? escribir|anotar|apuntar algo? en el|mi | <ask>? abre|abrir el|mi?)? diario
            | <ask> (escribir sobre | contarte) mi día""",
    ),
    rule(
        Meaning.TIME,
        "qué hora|horas es|son|tienes (aquí | para mí)? | <show>? la hora actual? | hora actual",
        """qué día|fecha es hoy | a qué día? estamos hoy? | <show>? mi (zona horaria | huso horario)
            | en qué zona horaria estoy | <show>? (<my> | las)? horas de silencio""",
    ),
    rule(
        Meaning.EXPORT,
        "<ask>? exporta[|r]|descarga[|r] (<my_data> | mi|el libro)? | cómo exporto|descargo <my_data>",
        """(<show> | <ask>? hacer|haz|hazme)? <a>? (copia de seguridad | respaldo|backup|exportación)
            (de <my_data>)? | (dame | <send> | <want>) <my> datos|libro | (dame | <send>) mi diario""",
    ),
    rule(
        Meaning.PRIVACY,
        """(qué hay de)? (<the> | <my>)? (política de)? privacidad
            | esto? es (seguro|privado|confidencial) esto? %
            | (son|están|es|está <my_data> | <my_data> son|están|es|está) (<safe> | a salvo) %""",
        """(quién más? (puede leer|ver | lee|ve) | (alguien más? puede | puede alguien | tú? puedes) leer|ver
            | tú? lees | alguien más? lee|ve) (<my_data> | esto)""",
        "dónde|cómo (se guarda[|n] | guardas) <my_data> | qué (pasa|haces) con <my_data>",
    ),
    rule(
        Meaning.LEAVE,
        "<when_to_leave>",
        "<when_to_leave> (para (llegar|ir a|al)? | a|al|hacia) (<my> | <the>)? {_ _? _?}",
    ),
    rule(
        Meaning.CALENDAR,
        "<show>? <a_calendar>",
        """<ask>? (conecta[|r]|vincula[|r]|sincroniza[|r]|añade|añadir|agrega[|r]|desconecta[|r]|quita[|r])
            <a_calendar>""",
    ),
    rule(
        Meaning.SHOW_BIRTHDAY,
        """(cuándo|cuál es | qué día es | sabes (cuándo es)? | <ask>? olvida[|r]|borra[|r]|cambia[|r])
            mi (cumpleaños | fecha de nacimiento)""",
    ),
    rule(
        Meaning.WORK_OUT_DATE,
        "en? qué día|fecha (de la semana)? es|será|cae|caerá !(hoy $ | mi) {<date>}",
        "(cuánto tiempo? | cuántos|cuántas días|semanas|meses) falta[|n]|queda[|n] para|hasta {<date>}",
        "cuándo es|cae {la? pascua|pentecostés|navidad (de|del|en? # | el <next> año)?}",
    ),
    rule(
        Meaning.IMPORT,
        """<ask>? importa[|r] (<my> | <the> | <a>) antiguo|viejo? diario|entradas|notas antiguo|viejo?
            (de|desde _ _?)?""",
        "<ask>? importar diario|entradas? (de|desde _ _?)?",
    ),
    rule(
        Meaning.DAILY,
        """(pregúntame|recuérdame | <ask> preguntarme|recordarme) (<each_evening> | por mi día
            | escribir en _ diario)+ a la|las {<clock>} <each_evening>?""",
        "recuérdame <each_evening> escribir a la|las {<clock>}",
        """(pregúntame | <ask> preguntarme|preguntar|preguntes) (<each_evening> (por mi día | cómo me? fue _*
            | qué tal _*)? | (por mi día | cómo me? fue <the>? mi? día?) <each_evening>)""",
        "recuérdame (<each_evening> escribir (en _ diario)? | escribir (en _ diario)? <each_evening>)",
        "<ask>? activa[|r]? <the>? (pregunta diaria | recordatorio diario)",
        "<ask>? cambia[|r]|pon|poner|pasa[|r] <the> pregunta (diaria | de la noche) a|para la|las {<clock>}",
        "(mejor pregúntame | pregúntame mejor) a la|las {<clock>}",
    ),
    rule(
        Meaning.LANGUAGE,
        """<ask>? (habla[|r|s|me|rme]|responde[|r|me]|escríbeme|contesta[|r|me] conmigo? en?
            | cambia[|r] (<the>? idioma)? a|al | ponlo en) {<language_name>}""",
        "en {<language_name>}",
        "<ask>? (cambia[|r] de|el?)? idioma | otro idioma",
    ),
    rule(
        Meaning.KNOCK,
        "(avísame|pregúntame | <ask> avisarme|preguntarme) (antes|primero | antes de <sending> _? _? _?)",
        "<ask>? toca[|r]|llama[|r] (a? la puerta antes|primero? | antes de <sending> _? _? _?)",
    ),
    rule(
        Meaning.QUESTIONS,
        "<show>? <my> propias? preguntas (de la entrevista)?",
        """<ask>? (añade|añadir|agrega[|r]|quita[|r]|borra[|r]) <a>? nueva? pregunta propia|nueva?
            | <ask>? cambia[|r] (<my> | las) preguntas""",
    ),
    rule(
        Meaning.COMPARE,
        "<ask>? compara[|r] (<my> | las)? respuestas|entrevistas | <ask>? comparar",
        "cómo (han cambiado | cambiaron) <my> respuestas",
    ),
    rule(
        Meaning.LABEL,
        """(llámal[a|o]|nómbral[a|o]|titúlal[a|o] | ponle (de nombre|título | el nombre de?))
            !(como|cuando|si|ya|mañana|hoy|luego|ahora|tú|suerte|destino|amor|y|por|antes|después|a)
            {_ _? _? _?}""",
    ),
    rule(
        Meaning.WRITE_BACK,
        "<ask>? responder[|le]|contestar[|le] (a? <that_letter>)? | responde|contesta a? <that_letter>",
    ),
    rule(
        Meaning.TOGETHER,
        """<want> que <my>? _ también? le? escriba (una | <a> <letter>)? (a _)? también | <want> que
            <my>? _ también le? escriba (una | <a> <letter>)?""",
        """(<ask>? crea[|r]|hacer|haz|empezar | <want>)? <a>? <letter> (grupal|colectiva|familiar|compartida
            | en|de grupo) (para _+)?""",
        """puede[|n] _ _? _? también? escribir[|le] (a _ _?)? también
            | puede[|n] escribir[|le] también _ _? _?""",
        """<ask>? invitar a _ _? a escribir[|le] _*""",
        "cómo puede[|n] (<my> _ también? escribir[|le] | escribir[|le] también? <my> _) también?",
    ),
    rule(
        Meaning.WRITE_TO,
        """<ask>? (escribir[|le]|escribe|crea[|r]|hacer|dejar[|le]) (<a> | otra)? <letter> a|para {_+}""",
        """<a>? <letter> para {_+}""",
        """<ask>? escribir[|le] a {_+}""",
        "_* se llama {_} _* <want> escribirle (a él|ella)? también?",
    ),
    rule(
        Meaning.BACK,
        """ya? (volví|regresé|volvimos | he|hemos vuelto|regresado | estoy|estamos de vuelta)
            (de <the>? vacaciones|viaje)?""",
        """<ask>? reanuda[|r]|reactiva[|r] ((<my> | <the>)? <mail>)? | <ask>? quita[|r]|termina[|r] la pausa
            | (vuelve a | ya puedes) enviar[|me]|mandar[|me] (<my> | <the>)? <mail>""",
    ),
    rule(
        Meaning.HOUR,
        "(<send> | <want>) (<my> | <the>)? <letters> siempre? (a la|las)? {<clock>}",
        "<ask>? (cambia[|r]|pon|poner)? (<my> | <the>)? hora de entrega|envío (a|para la|las?)? {<clock>}",
        "<ask>? cambia[|r] (<my> | <the>)? hora (de entrega|envío)?",
        "(pueden llegar[|me] <my> <letters> | <my> <letters> pueden llegar) mejor? (a la|las)? {<clock>}",
    ),
    rule(
        Meaning.BREAK,
        "{<length>} no me escribas|molestes|hables",
        "no me hables {<length>}",
        "no? {hoy|ahora | esta noche|semana | este (mes | fin de semana)} no",
        "no {hoy | esta noche|semana | este (mes | fin de semana)}",
        """(no me? envíes|mandes|entregues | no quiero recibir | deja de enviar[|me]|mandar[|me]) más? <mail>
            {<length>?}""",
        "(no quiero más? | nada de | sin) <letters> {<length>?}",
        "{<length>} no me? envíes|mandes <mail>",
        """(<ask>? (pausa[|r]|suspende[|r]) ((<my> | <the>)? <mail>)?
            | (detén|detener|para) (<my> | <the>) <letters>
            | <want>? una pausa | no molestar | no me molestes|escribas) {<length>?}""",
        """(estoy|estaré|estamos|estaremos | voy|vamos a estar) (fuera|ausente | de vacaciones|viaje)
            {<length>?}""",
        "me|nos voy|vamos de vacaciones|viaje {del|desde|hasta|por|durante <date>}",
    ),
    rule(
        Meaning.REDATE,
        """<correction>* (mejor (que sea)? | que sea[|n] | quise|quería decir | ponl[a|o]|ponle
            | cámbial[a|o] a|al|para|por | muével[a|o] a|al|para | cambia la fecha a|al|para) {<date>}""",
        "<correction>* (<ask>? cambia[|r] la? fecha | otra fecha | fecha equivocada | la fecha está mal)",
        "no , {en|dentro|el <date>}",
        "<correction>* (en realidad)? prefiero que (le|les? llegue | la reciba[|n]) {<date>}",
    ),
    rule(
        Meaning.BIRTHDAY,
        """(mi? (cumpleaños | fecha de nacimiento) es? | yo? nací | cumplo años?) (el día? | un)?
            {(<number> | primero) de? (<month> (de|del? #)? | # #) | #}""",
    ),
    rule(
        Meaning.PLACE,
        "no estoy|estamos en {<place>}",
        "(estoy|estamos|vivo en | mi zona horaria? es) {utc|gmt #}",
        """(yo? (ahora|ya)? (estoy|estamos|vivo|vivimos|ando)
            (ahora|ya|viviendo | de vuelta|vacaciones|viaje)* en
            | (acabo|acabamos de | recién) (llegar|llegué a | aterrizar|aterricé en | mudarme|mudarnos a)
            | ya? (llegué|llegamos | he|hemos llegado) a | aterricé|aterrizamos en | saludos desde
            | me|nos (mudé|mudamos | he|hemos mudado) a | de vuelta en) {<place>} <stay>*""",
        """(<ask>? cambia[|r]|pon|poner (<my> | <the>)? zona horaria a|en|de | mi nueva? zona horaria es
            | zona horaria de?) {_ _? _?}""",
    ),
    rule(
        Meaning.LATEST_ENTRIES,
        "(<show> | <ask>? leer) <my> diario|entradas | <show>? (<my> | <the>)? última[|s] entrada[|s]",
    ),
    rule(
        Meaning.RECALL,
        """(qué (escribí|dije|anoté|sabes | he escrito|dicho) | (escribí | he escrito) algo)
            (sobre|de | acerca de) {_+}""",
        """(busca[|r]|búscame en mi|el diario sobre? | <ask>? buscar en mi|el diario
            | <show> (<my> | <the>)? entradas sobre|de|con) {_+}""",
        """busca[|r]|búscame !(<a> | <the> | tu|tus|su|lo|en|a|siempre|ayuda|trabajo) {_ _?}
            (en mi|el diario)?""",
        """(cuándo|dónde|adónde|quién|qué|cómo|cuál | con|a quién | a dónde | en? qué _ | cuántas veces)
            (me|nos|se|le|lo|la)* <did> !(_* <musing>) _+ %""",
        """(cuándo|dónde|quién|qué | con quién) _ (me|nos|se|le)? <did> !(_* <musing>) _* %
            | (dónde | con quién) (me|nos)? <did> !(_* (, _ | <musing>)) _ _? _? _? _?""",
        "alguna vez (me|nos)? <did> _+ % | <did> _? alguna vez _+ %",
        """muéstrame|enséñame el? (# de? <month> (de? #)? | <month> de? # | ayer
            | <the>? semana|mes|año pasad[o|a])
            | (tal|un día como)? hoy hace (<a> | <number>) <unit> | tal|un día como hoy""",
    ),
)

LEAD_RULES = (
    rule(Meaning.POSTSCRIPT, "pd | p d | posdata|postdata ,"),
    rule(Meaning.QUESTIONS, "(añade|añadir|agrega[|r] una|la|esta? pregunta | nueva pregunta) . !$"),
)

BREAK_LENGTHS = (
    rule("", "por? ahora | de momento | por|durante? un tiempo|rato"),
    rule("tonight", "por? esta noche"),
    rule("today", "por? (hoy | el resto del día)"),
    rule("this week", "por|durante? (esta semana | el resto de la semana)"),
    rule("this weekend", "por|durante? este|el fin de semana"),
    rule("this month", "por|durante? (este mes | el resto del mes)"),
)

RECALL_TRIGGER = """, y? (te acuerdas | recuerdas) _+ % | ^ (te acuerdas de|del|cuando | recuerdas cuando)
    | cuándo fue la última|primera vez % | ^ cuándo fue la última|primera vez | ^ aquella vez que
    | ^ qué (pasó con | fue de) _+ %"""

DRAFT_RULES = (
    rule(
        DraftWord.DONE,
        """(y? ya? (listo|hecho|terminé|acabé|terminado | he terminado|acabado | eso? es todo
            | eso sería todo)
        | y? ya está lista|listo? | nada más | séllal[a|o]|envíal[a|o]|mándal[a|o]
        | <ask>? (sellar[|la|lo]|sella|enviar[|la|lo]) (<the> <letter>)?)+""",
    ),
    rule(
        DraftWord.CANCEL,
        """(olvídalo|déjalo|cancélal[a|o]|bórral[a|o]|descártal[a|o] | mejor no
        | <ask>? cancela[|r]|descarta[|r] (esto | <the>? (borrador | <letter>))?
        | <ask>? borra[|r]|elimina[|r] (esto|eso | <the>? (borrador | <letter>)))+""",
    ),
)

INTERVIEW_RULES = (
    rule(
        InterviewWord.SKIP,
        """(<ask>? salta[|r]|omite|omitir (la|esta pregunta | esta | pregunta)? | sáltal[a|o]|paso|pasar
        | (pasa[|r|mos]? a)? la? (siguiente pregunta? | pregunta siguiente) | otra|próxima pregunta)+""",
    ),
    rule(
        InterviewWord.BACK,
        "(volver|vuelve|ir|ve)? atrás | volver|retroceder | (volver|vuelve a)? la? pregunta? anterior",
    ),
    rule(
        InterviewWord.PAUSE,
        """(pausa|pausar|parar|para|basta|luego|cancelar|detener | ahora no | más tarde
        | <ask>? hacer una pausa | <ask>? pausa[|r]|para[|r]|deja[|r]|cancela[|r] la entrevista
        | <ask> parar | (lo? sigo|seguimos|continúo|continuamos | <ask> seguir|continuar)
        (luego|después|mañana | más tarde) | luego|después|mañana sigo|seguimos)+""",
    ),
    rule(
        InterviewWord.GREETING,
        "<greeting>+ | <greeting>? (ya? (volví | he vuelto) | por? dónde íbamos|estábamos)",
    ),
)

LETTER_PHRASES = {
    "lead_in": "(, | y|pero) (<opening> | <ask>)*",
    "this_letter": "esto | este|esta|el|la carta|mensaje|cápsula|nota",
    "at_date": "!(!(en|dentro|el|al|a|para|mañana|pasado|hoy|cada|este|esta|la | cuando cumpla | de aquí))",
    "date_part": "<date_core> | <date_link> | o|quizá|quizás|aproximadamente | tal vez | más o menos",
    "clause_start": """que !(viene|entra) | si|cómo|qué|lo|esto|porque|sobre|por !(la <part_of_day>)
        | por favor
        | llamar|comprar|hacer|ir|ver|pagar|revisar|leer|escribir|volver|pedir|mirar|renovar|felicitar|ser""",
}

LETTERS = LetterPatterns(
    around_date=(
        ("<lead_in> (recuérdame[|lo]|recordarme|pregúntame|avísame) <this_letter>? <at_date>", ""),
        (
            """<lead_in> (envía[|me|r|rme]|manda[|me|r|rme]|muéstrame|devuélveme|abre|abrir|lee|leer)
                <this_letter> <at_date>""",
            "",
        ),
        ("<lead_in> (ábrel[a|o]|léel[a|o]|envíamel[a|o]|mándamel[a|o] | para? abrir[|la|lo]) <at_date>", ""),
        (
            """<lead_in> no la|lo? abrir[|la|lo]|abras|leer[|la|lo]|leas <this_letter>?
                (hasta | antes de|del)""",
            "",
        ),
        ("^ <opening>* (carta|mensaje|nota)? a|para <future_self> <at_date>", ", _"),
    ),
    date_core="<date_core>",
    after_date=". | , !<date_part> | <clause_start>",
)

# A negation stands before the verb, so a statement counts only where a clause begins or after another word.
DESPAIR_PHRASES = {
    "stress": """yo|ya|solo|realmente|simplemente|hoy|ahora|siempre|mucho|muchas|tantas|sinceramente
        | de verdad | en serio | a veces | otra vez | a menudo | esta noche""",
    # Portuguese shares many of these words, so its negations count too.
    "states": "(, | !(no|ni|nunca|jamás|tampoco|me|si|não|nem|jamais) _) <stress>*",
    "wishes": """quiero|quisiera|deseo|prefiero|preferiría | me gustaría | tengo <stress>* ganas de
        | lo único que quiero es""",
    "intends": """<wishes> | necesito|pienso|planeo|decidí|intenté|debería | voy a | he decidido|intentado
        | (pienso | estoy pensando | he pensado | he estado pensando | no dejo de pensar) <stress>* en""",
    "pills": """(todas las|mis | un frasco|bote|puñado|montón entero? de | una caja entera? de | demasiadas
        | todo el frasco|bote de) pastillas !(!, (de|del|a|como|con|que|esta|hoy) !(golpe|dormir))
        | una sobredosis !de""",
    "deadly_place": """(de|desde|por un|una|el|la|mi | del) puente|edificio|balcón|ventana|azotea|acantilado
        | (al | a las vías del | delante de un) tren|metro | a las vías""",
    "self_harm": """morir|morirme|matarme|suicidarme|autolesionarme|ahorcarme|lastimarme | cortarme ,
        | cortarme las venas | quitarme la vida | hacerme daño | estar muerto|muerta | pegarme un tiro
        | acabar|terminar con mi vida | dejar de vivir|existir , | el suicidio
        | tirarme|lanzarme|aventarme|saltar <deadly_place> | tomar|tomarme|tragarme <pills>
        | dormir|dormirme y no (despertar|despertarme | volver a despertar)""",
    "after_me": """matar|suicidar|ahorcar | quitar la vida | hacer daño | cortar las venas | pegar un tiro
        | tirar|lanzar|aventar <deadly_place> | tomar|tragar <pills>""",
    "figure_of_speech": """!, (de|del _ | a !(veces) | en|con|sin|como|cuando|por|tranquilo|tranquila|feliz
        | algún|viejo|vieja|trabajando|estudiando|igual|entrenando|antes | un día)""",
    "no_figure": "(!<figure_of_speech> | de (verdad | una vez) | en serio | con pastillas)",
}

DESPAIR = """
    <states> !(voy a morir|morirme) <intends> <stress>* <self_harm> <no_figure>
    | <states> me (quiero|quisiera (morir | <after_me>) | (voy a | intenté | debería) <after_me>) <no_figure>
    | <states> (morir|morirme|matarme|suicidarme (quiero , | es lo único? que quiero))
    | <states> me (mato|suicido|ahorco <stress>* , | quito la vida | tiro <deadly_place> <no_figure>
        | corté las venas | corto , | (corté | he cortado | hago|hice daño) a propósito)
    | <states> (tomé|tragué | me tomé|tragué | me? he tomado|tragado) (<pills>
        | _* pastillas para morir|morirme)
    | no quiero (vivir|existir|despertar|despertarme | seguir viviendo|vivo|viva | estar vivo|viva)
        (más | nunca más)? ,
    | no (tengo ganas de | tengo razones|motivos para | aguanto) (vivir | seguir viviendo) más? ,
    | estoy cansado|cansada|harto|harta de vivir ,
    | <states> (tengo | he tenido | estoy teniendo) pensamientos|ideas suicidas
    | ojalá (estuviera muerto|muerta | no|nunca hubiera nacido | me muriera , | no despertara ,)
    | estaría mejor muerto|muerta | mejor muerto|muerta estaría
    | <states> (me autolesiono|autolesioné | me estoy autolesionando) | mi vida ya? no tiene sentido ,
    | no vale la pena (vivir | seguir viviendo) ,
    | estarían|estaría mejor (sin mí , | si yo? (estuviera muerto|muerta | me muriera | no existiera))
"""

TALK = gather_tables(globals())
