"""What a whole message can ask for, outside a draft or interview."""

from timecapsule.language.requests.language import Patterns, Rules
from timecapsule.language.requests.meanings import Meaning

PATTERNS: Patterns = {
    Meaning.YES: (
        "(sí/claro/dale/venga/vamos/adelante/empecemos | claro que sí | por supuesto | por qué no)+",
    ),
    Meaning.NO: (
        "no+ | no? mejor no | no? todavía/aún no | no? (quizá[|s] | tal vez) (luego | más tarde) | para nada",
    ),
    Meaning.HELP: (
        """<greeting>+ | <show>? <the>? ayuda/menú/comandos/instrucciones/opciones | ayúdame
            | <ask> ayudar[|me]""",
        "qué más? (puedes/sabes/puedo hacer aquí? | haces | hace (este/el bot | esto))",
        "quién/qué eres tú? | qué es (esto | este bot) | para qué (sirves | sirve (esto | este bot))",
        """cómo (funciona (esto | este/el bot)? | funcionas | se usa esto? | te/lo uso | empiezo | va esto)
            | qué comandos hay/tienes""",
        """explícame (cómo funciona[|s] esto? | qué haces) | soy nuevo/nueva aquí
            | no entiendo cómo funciona esto?""",
    ),
    Meaning.THANKS: (
        """(ok/vale/genial/perfecto/estupendo/excelente/entendido/listo/gracias/adiós/chao/chau/guay/chévere
            | muchas/muchísimas/mil gracias | de acuerdo | muy/está bien | buenas noches | nos vemos
            | hasta luego/pronto)+""",
    ),
    Meaning.FORGET: (
        """<delete> ((todos/toda)? <my> cuenta/datos/perfil/información | todo (lo mío | sobre mí)?)
            | olvídate de mí | olvídame | olvida todo sobre mí | <ask>? darme de baja | dame de baja""",
    ),
    Meaning.UNDO: (
        "<correction>* (<ask>? deshacer[|lo]/deshaz/deshazlo eso? | ups | <ask>? cancela[|r|lo|la] eso?)",
        """<correction>* (bórral[a|o]/elimínal[a|o]
            | <delete> (eso/esto | lo último | (esa/esta | la última?) (<letter> | entrada)))""",
        """<correction>* (me (equivoqué | he equivocado) | fue (un error | sin querer)
            | cambié de idea/opinión)""",
    ),
    Meaning.PEEK: (
        """(muéstrame/enséñame/abre/lee/léeme | <ask> ver/leer/abrir) <that_letter> <waiting>?
            (ya/antes | antes de tiempo)?""",
        """qué (dice/decía | hay/pone en) <that_letter> | qué (escribí | he escrito) (en <that_letter>)?
            | <ask>? echar un vistazo""",
    ),
    Meaning.LIST: (
        """<show>? (<the> | <my>)? lista/listado (de <my>? <letters>)? | listar
            | (<show> | lista[|r])? todas? (<my> | <the>)? (cartas | cápsulas (del tiempo)?) <waiting>*""",
        """(qué <letters>? | cuántas <letters>) (hay/tengo/está/están/queda/quedan) <waiting>
            | (qué/cuántas <letters> | cuántas) tengo/hay | qué <letters>? me espera[|n]""",
        "tengo/hay (alguna <letter> | <letters>) <waiting>? %",
        """cuándo me? (llega[|n|rá]/vuelve[|n] | se abre[|n]) (<my> | <the>) próxima/siguiente?
            (<letter> | <letters> | entrega)""",
        """<ask> (posponer/aplazar/renombrar/editar) (<that_letter> | <a> <letter>)
            | (<ask> borrar/eliminar | cómo borro/elimino) <a> <letter>""",
    ),
    Meaning.OPENED: (
        """<show>? todas? (<my> | <the>)? <letters> (ya? <returned> | antiguas/anteriores/viejas
            | que ya? (llegaron/recibí/abrí | han llegado))""",
        "qué <letters>? ya? me? (llegó/llegaron | ha/han llegado | he recibido/abierto) ya?",
    ),
    Meaning.WRITE: (
        """(<ask>? (escribir[|me|le]/escribe/crea[|r]/hacer/sella[|r]/empezar/enviar[|me]/mandar[|me])
            | <want>)? (<a> | otra)? nueva? <letter> nueva? (a/al/para <future_self>)?""",
        """<ask>? (escribir[|me|le]/enviar[|me|le]/mandar[|me|le]/dejar[|me|le]) (algo | <a> mensaje/nota)?
            a/al/para <future_self> | <ask> escribir[|me]/sellar algo
            | cómo escribo/creo/hago <a> <letter>""",
    ),
    Meaning.INTERVIEW: (
        """(<ask>? (empezar/empieza/empecemos/comenzar/comienza/inicia[|r]/hacer[|me]/hagamos/hazme/retoma[|r]
            | continúa[|r] con? | seguir/sigamos con) | <want>)? <interview>""",
        "entrevístame | <ask> entrevistar[|me]/entrevistes | hazme (las/tus/unas/algunas)? diez? preguntas",
    ),
    Meaning.DIARY: (
        """(<ask>? escribir/añadir/agregar/crear/hacer)? <a>? (nueva entrada (de/del/al | en el/mi)? diario?
            | entrada (de/del/al | en el/mi) diario)""",
        """(<ask>? escribir/anotar/apuntar algo? en el/mi | <ask>? abre/abrir el/mi?)? diario
            | <ask> (escribir sobre | contarte) mi día""",
    ),
    Meaning.TIME: (
        "qué hora/horas es/son/tienes (aquí | para mí)? | <show>? la hora actual? | hora actual",
        """qué día/fecha es hoy | a qué día? estamos hoy? | <show>? mi (zona horaria | huso horario)
            | en qué zona horaria estoy | <show>? (<my> | las)? horas de silencio""",
    ),
    Meaning.EXPORT: (
        "<ask>? exporta[|r]/descarga[|r] (<my_data> | mi/el libro)? | cómo exporto/descargo <my_data>",
        """(<show> | <ask>? hacer/haz/hazme)? <a>? (copia de seguridad | respaldo/backup/exportación)
            (de <my_data>)? | (dame | <send> | <want>) <my> datos/libro | (dame | <send>) mi diario""",
    ),
    Meaning.PRIVACY: (
        """(qué hay de)? (<the> | <my>)? (política de)? privacidad
            | esto? es (seguro/privado/confidencial) esto? %
            | (son/están/es/está <my_data> | <my_data> son/están/es/está) (<safe> | a salvo) %""",
        """(quién más? (puede leer/ver | lee/ve) | (alguien más? puede | puede alguien | tú? puedes) leer/ver
            | tú? lees) (<my_data> | esto)""",
        "dónde/cómo (se guarda[|n] | guardas) <my_data> | qué (pasa/haces) con <my_data>",
    ),
    Meaning.BACK: (
        """ya? (volví/regresé/volvimos | he/hemos vuelto/regresado | estoy/estamos de vuelta)
            (de <the>? vacaciones/viaje)?""",
        """<ask>? reanuda[|r]/reactiva[|r] ((<my> | <the>)? <mail>)? | <ask>? quita[|r]/termina[|r] la pausa
            | (vuelve a | ya puedes) enviar[|me]/mandar[|me] (<my> | <the>)? <mail>""",
    ),
    Meaning.HOUR: (
        "(<send> | <want>) (<my> | <the>)? <letters> siempre? (a la/las)? {<clock>}",
        "<ask>? (cambia[|r]/pon/poner)? (<my> | <the>)? hora de entrega/envío (a/para la/las?)? {<clock>}",
        "<ask>? cambia[|r] (<my> | <the>)? hora (de entrega/envío)?",
    ),
    Meaning.BREAK: (
        "no? {hoy/ahora | esta noche/semana | este (mes | fin de semana)} no",
        "no {hoy | esta noche/semana | este (mes | fin de semana)}",
        """(no me? envíes/mandes/entregues | no quiero recibir | deja de enviar[|me]/mandar[|me]) más? <mail>
            {<length>?}""",
        "(no quiero más? | nada de | sin) <letters> {<length>?}",
        "{<length>} no me? envíes/mandes <mail>",
        """(<ask>? (pausa[|r]/suspende[|r]) ((<my> | <the>)? <mail>)?
            | (detén/detener/para) (<my> | <the>) <letters>
            | <want>? una pausa | no molestar | no me molestes/escribas) {<length>?}""",
        """(estoy/estaré/estamos/estaremos | voy/vamos a estar) (fuera/ausente | de vacaciones/viaje)
            {<length>?}""",
        "me/nos voy/vamos de vacaciones/viaje {del/desde/hasta/por/durante <date>}",
    ),
    Meaning.REDATE: (
        """<correction>* (mejor (que sea)? | que sea[|n] | quise/quería decir | ponl[a|o]/ponle
            | cámbial[a|o] a/al/para/por | muével[a|o] a/al/para | cambia la fecha a/al/para) {<date>}""",
        "<correction>* (<ask>? cambia[|r] la? fecha | otra fecha | fecha equivocada | la fecha está mal)",
        "no , {en/dentro/el <date>}",
    ),
    Meaning.BIRTHDAY: (
        """(mi? (cumpleaños | fecha de nacimiento) es? | yo? nací | cumplo años?) (el día? | un)?
            {(<number> | primero) de? (<month> (de/del? #)? | # #) | #}""",
    ),
    Meaning.PLACE: (
        """(yo? (ahora/ya)? (estoy/estamos/vivo/vivimos/ando)
            (ahora/ya/viviendo | de vuelta/vacaciones/viaje)* en
            | (acabo/acabamos de | recién) (llegar/llegué a | aterrizar/aterricé en | mudarme/mudarnos a)
            | ya? (llegué/llegamos | he/hemos llegado) a | aterricé/aterrizamos en | saludos desde
            | me/nos (mudé/mudamos | he/hemos mudado) a | de vuelta en) {<place>} <stay>*""",
        """(<ask>? cambia[|r]/pon/poner (<my> | <the>)? zona horaria a/en/de | mi nueva? zona horaria es
            | zona horaria de?) {_ _? _?}""",
    ),
    Meaning.LATEST_ENTRIES: (
        "(<show> | <ask>? leer) <my> diario/entradas | <show>? (<my> | <the>)? última[|s] entrada[|s]",
    ),
    Meaning.RECALL: (
        """(qué (escribí/dije/anoté/sabes | he escrito/dicho) | (escribí | he escrito) algo)
            (sobre/de | acerca de) {_+}""",
        """(busca[|r]/búscame en mi/el diario sobre? | <ask>? buscar en mi/el diario
            | <show> (<my> | <the>)? entradas sobre/de/con) {_+}""",
        """busca[|r]/búscame !(<a> | <the> | tu/tus/su/lo/en/a/siempre/ayuda/trabajo) {_ _?}
            (en mi/el diario)?""",
        """(cuándo/dónde/adónde/quién/qué/cómo/cuál | con/a quién | a dónde | en? qué _ | cuántas veces)
            (me/nos/se/le/lo/la)* <did> !(_* <musing>) _+ %""",
        """(cuándo/dónde/quién/qué | con quién) _ (me/nos/se/le)? <did> !(_* <musing>) _* %
            | (dónde | con quién) (me/nos)? <did> !(_* (, _ | <musing>)) _ _? _? _? _?""",
        "alguna vez (me/nos)? <did> _+ % | <did> _? alguna vez _+ %",
        """muéstrame/enséñame el? (# de? <month> (de? #)? | <month> de? # | ayer
            | <the>? semana/mes/año pasad[o|a])
            | (tal/un día como)? hoy hace (<a> | <number>) <unit> | tal/un día como hoy""",
    ),
}


BREAK_LENGTHS: Rules[str] = (
    ("", ("por? ahora | de momento | por/durante? un tiempo/rato",)),
    ("tonight", ("por? esta noche",)),
    ("today", ("por? (hoy | el resto del día)",)),
    ("this week", ("por/durante? (esta semana | el resto de la semana)",)),
    ("this weekend", ("por/durante? este/el fin de semana",)),
    ("this month", ("por/durante? (este mes | el resto del mes)",)),
)

RECALL_TRIGGER = """, y? (te acuerdas | recuerdas) _+ % | ^ (te acuerdas de/del/cuando | recuerdas cuando)
    | cuándo fue la última/primera vez % | ^ cuándo fue la última/primera vez | ^ aquella vez que
    | ^ qué (pasó con | fue de) _+ %"""
