"""The runs of words that several rules share. A verb is an order, or an infinitive after `<ask>`."""

PHRASES = {
    # Around a request.
    "greeting": """hola/buenas/hey/saludos | buenos días | buen día | buenas tardes | qué tal/onda
        | cómo estás | estás ahí | hay alguien ahí?""",
    "courtesy": "ok/vale/gracias/eh/em/mmm/ah/oh/bot/perdón/perdona/disculpa | por favor | muchas gracias",
    "opening": "<greeting> | <courtesy> | bueno/pues/y/oye/entonces/ahora/che | a ver | sí , | querido bot",
    "closing": "gracias/bot/ahora/ok/vale | por favor | muchas gracias | otra vez | de nuevo | ahora mismo",
    "correction": "no/ups/uy/ay/espera/perdón | un momento",
    "want": "yo? (quiero/quisiera/quería/necesito/deseo/prefiero | me gustaría)",
    "ask": """me? (puedes/podrías/puede/podría) | puedo/podemos | <want> (que me)? | vamos a | déjame
        | cómo/dónde (puedo | hago para) | ayúdame a""",
    "show": """muéstrame/muestra/mostrar/enséñame/dame/dime/ver | <want>
        | <ask> ver/mostrar[|me]/enseñar[|me]/dar[|me]/decir[|me] | cuál/cuáles es/son""",
    "send": "envía[|me]/manda[|me]/entrega/entrégame | <ask> enviar[|me]/mandar[|me]/entregar[|me]/recibir",
    "sending": "enviar[|me|la|lo|las|mela|melas]/mandar[|me|la|lo|las|mela]/entregar[|me|la|lo|las|mela]",
    "delete": "<ask>? borra[|r]/elimina[|r] | cómo borro/elimino",
    # What the bot keeps.
    "my": "mi/mis",
    "the": "el/la/los/las",
    "a": "un/una",
    "letter": "carta | cápsula (del/de tiempo)?",
    "letters": "cartas/entregas/mensajes | cápsulas (del/de tiempo)?",
    "mail": "<letters> | <letter> | notificaciones/recordatorios/envíos/avisos/nada/todo",
    "that_letter": "(<my> | <the> | esa/esta) última/primera? <letter>",
    "waiting": """sellad[a|as|os]/pendiente[|s]/programad[a|as|os]/guardad[a|as|os]/esperando/esperándome
        | en espera/camino | sin abrir | por llegar""",
    "returned": "abiert[a|as|os]/entregad[a|as|os]/recibid[a|as|os]",
    "safe": "segur[o|a|os|as]/privad[o|a|os|as]/cifrad[o|a|os|as]/encriptad[o|a|os|as]",
    "future_self": """(mi/el/la)? (yo (del futuro | futuro/futura) | futuro/futura yo) | mí mismo/misma
        | el? futuro""",
    "interview": "(<the> | <a> | <my> | otra)? nueva? entrevista anual? | las diez/# preguntas",
    "my_data": """(todo[|s]/todas)? <my> (datos/entradas/textos/cosas/diario/información | <letters>) | todo
        | todo? lo que (escribí/escribo | he escrito)""",
    # Dates and times. The date reader decides what they mean.
    "number": """# | uno/dos/tres/cuatro/cinco/seis/siete/ocho/nueve/diez/once/doce/trece/catorce/quince
        | dieciocho/veinte/veinticinco/treinta/cuarenta/cincuenta/sesenta/cien/mil""",
    "unit": "minuto[|s]/hora[|s]/día[|s]/semana[|s]/mes[|es]/año[|s]/década[|s]/lustro[|s]",
    "month": """enero/febrero/marzo/abril/mayo/junio/julio/agosto/septiembre/setiembre/octubre/noviembre
        | diciembre/ene/feb/abr/jun/jul/ago/sep/sept/oct/nov/dic""",
    "named_day": """lunes/martes/miércoles/jueves/viernes/sábado/domingo/hoy/mañana/navidad/nochebuena
        | nochevieja/reyes/pascua/halloween/cumpleaños/primavera/verano/otoño/invierno | año nuevo
        | san valentín""",
    "part_of_day": "madrugada/mañana/mediodía/tarde/noche/medianoche/am/pm",
    "date_core": "<number> | <unit> | <month> | <named_day> | <part_of_day>",
    "next": "próxim[o|a|os|as]/este/esta",
    "date_link": """en/dentro/de/del/a/al/para/por/desde/hasta/durante/y/medio/media/cuarto/menos/fin/finales
        | principios/resto/pasado/primer[|o]/último/cada/aquí | que viene | cuando cumpla
        | <the> | <a> | <my> | <next>""",
    "date": "<date_link>* <date_core> (<date_link> | <date_core>)*",
    "clock": """(<number> | una) (y/menos (media/cuarto | <number>))?
        (h/horas/hs | (de/por la)? <part_of_day>)?
        | (por/en la | al) <part_of_day>""",
    "length": """<date> | por/durante? un tiempo/rato | por ahora | de momento | hasta nuevo aviso
        | hasta que yo? te? vuelva/regrese/avise/diga""",
    # Words that follow "estoy en" and name no place.
    "no_place": """<a> | <my> | tu/su/este/esta/eso/ello/esto/casa/paz/shock/paro/crisis/terapia/clase/clases
        | camino/deuda/duda/peligro/problemas/forma/cama/contra/pausa/duelo/llamas/blanco/línea/reunión
        | proceso/tratamiento/apuros/pijama/modo/plan/pleno/plena/desacuerdo/contacto/cuarentena/huelga
        | trabajo/oficina/gimnasio/gym/hospital/médico/tren/metro/bus/autobús/coche/auto/carro/avión/baño
        | cocina/calle/playa/escuela/colegio/universidad/parque/cine/cielo/nubes/ruina/lucha/mejor/buen
        | buena/mal/mala/otro/otra/y/pero/con/por/para/sin/que/ahora/hoy/hasta/desde/vacaciones/tiempo""",
    "place_word": "!(<no_place> | #) _",
    "place": "!(<the> $) <place_word> <place_word>? <place_word>? <place_word>? | la paz",
    "stay": "ahora/hoy | por/hasta/desde/durante <date> | esta semana | de vacaciones/viaje | por trabajo",
    "musing": "mal $ | para merecer | tú/ti/te/tu/tus | el tiempo $ | yo $",
    # Verbs in the past. They are listed, since without its accent "llegó" is "llego".
    "did": """fue/fui/fuimos/fueron/era/estuve/estuvimos/estuvo/estaba/estábamos/hice/hicimos/hizo
        | tuve/tuvimos
        | tuvo/vi/vimos/dije/dijo/dijimos/vino/vinieron/conocí/conocimos/comí/comimos/cené/cenamos/compré
        | compramos/compró/empecé/empezó/empezamos/comencé/terminé/terminó/visité/visitamos/viajé/viajamos
        | escribí/leí/nació/murió/pasó/ocurrió/mudé/mudamos/casé/casó/casamos/casaron/dejé/volví/volvimos
        | llegué/llegó/llegamos/sentí/sentía/pidió/propuso/regaló/regalé/perdí/encontré/adoptamos/llamaba
        | aprendí/decidí/probé/hablé/corrí/celebramos/vivía/pensaba/dio/conseguí | he/hemos/ha _""",
}
