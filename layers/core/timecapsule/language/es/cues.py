"""The cues of what is said to the bot in a draft. `language.requests.cues` describes them."""

from timecapsule.language.requests.cues import Cues

CUES = Cues(
    undoing="""deshacer|deshaz|deshazlo | ^ <aside_lead>* quítal[o|a] $ | me equivoqué de chat|foto|mensaje
        | chat|mensaje|foto equivocad[o|a] | (envié|mandé|envió|mandó | enviado|mandado | se me fue) _? (sin
        querer | por error|accidente) | no (era|es|iba|va|forma|formaba | debería ir|estar) (parte de
        | para|en) la carta | no lo? (incluyas|pongas|añadas|agregues) (eso|esto | <last_message> | en la
        carta | $) | no quería (enviar|mandar) eso|esto | era para el bot | se fue sin querer _*
        sácalo|bórralo|quítalo""",
    removing="""quit[a|ar|as|á]|borr[a|ar|as]|elimin[a|ar|as]|saca[|r]|suprim[e|ir]|tacha[|r]|quítal[o|a]
        | bórral[o|a] | elimine|borre|quite""",
    dropping="ignora[|r]|descarta[|r]|cancela[|r]|anula[|r]|omite",
    changing="""cambia[|r|rla|rlo]|corrige|corregir[|la|lo]|edita[|r|rla|rlo]|modifica[|r|rla|rlo]
        | reescrib[e|ir]""",
    pointing="eso | la|esa foto | el|ese audio|video",
    last_message="""(últim[o|a|os|as]) (mensaje[|s]|línea[|s]|frase|foto|audio|párrafo|parte|oración|video
        | nota|cosa | que | ,) | (mensaje|línea|frase|lo) anterior | ese|este|esa|esta mensaje|línea|frase
        | lo que acabo de (escribir|mandar|enviar|poner|decir)""",
    earlier_part="""la|el (parte|frase|línea|mensaje|trozo|párrafo) (sobre|de|del|donde) !(la carta)
        | (primer[|a]|segund[o|a]|tercer[|a]) (mensaje|frase|línea|párrafo)""",
    afterwards="después|luego | más tarde|adelante",
    previewing="""vista previa | qué (llevo|llevamos|tengo | he escrito|puesto | escribí) escrito? (hasta
        ahora | hasta el momento | de momento) | qué llevo escrito | cómo (va|queda|quedó | va|está
        quedando) <the_draft> | qué (hay|dice|pone) en? <the_draft> | cuántos mensajes | cómo va quedando
        $ | ^ <aside_lead>* (qué|cómo | <ask> | a ver) _* (llevo|llevamos|escrito|quedando) _? _? $ | ^
        <aside_lead>* <ask> (verla|leerla|revisarla|releerla) | ^ <aside_lead>*
        muéstramela|enséñamela|léemela | muéstrame todo lo que | repasar el texto""",
    seeing="""muéstra[me|mela]|enséña[me|mela]|muestra[|s]|mostrar[|me]|enseñar[|me]|enseñas|léeme[|la]
        | (^ a? | <ask>) (ver|leer|revisar|releer)""",
    written="""borrador | la|mi carta | el texto | lo que (llevo|tengo|escribí|va | he escrito|puesto)
        | hasta ahora | cómo (va|queda|quedó)""",
    readdressing="para (otra persona | alguien más) | cambia[|r] el|de? destinatario | carta no es para mí",
    addressing="""mánda[la|sela]|envía[la|sela]|entréga[la|sela]|mandársela|enviársela|mandarla|enviarla
        | que le llegue a | ^ <aside_lead>* (esta|la? carta | en realidad) (es|va)? para | no es para mí
        es|sino | destinatari[o|a] | a nombre de | quien la _* recibir es""",
    timing="""mánda[la|sela|mela]|envía[la|sela|mela]|entréga[la|sela]|entréguela|envíela|mándela
        | prográmala|séllala | mandarla|enviarla|entregarla|recibirla | que (le|me? llegue | se
        entregue|envíe|abra | la reciba) | debe[|ría] llegar | fecha | (envía|manda|entrega|enviar|mandar)
        la|esta carta | déjala sellada hasta""",
    finishing="""séllala|sellar[|la] | ya? puedes enviarla|mandarla | carta está lista|terminada | terminé
        (la carta | de escribir)""",
    giving_up="""(<removing> | <dropping>) (toda la carta | todo? el borrador) | empezar la carta de
        nuevo|cero""",
    enquiring="""% | ^ <aside_lead>* (cómo|puedo|cuánt[o|a|os|as] | quiero cambiar | se puede | cambia)
        | ^ <aside_lead>* (si|qué) | ^ hay que""",
    machinery="""borrador|bot|cifrad[o|a|as]|encriptad[o|a|as]|suscripción|ajustes|notificación|botón
        | enlace|cápsulas | destinatario | límite de | zona horaria | (necesita[|n]|tener|instalar)
        (telegram | la app|aplicación) | fecha de entrega|envío | una cápsula""",
    workings="""(añad[ir|o]|agreg[ar|o]|adjunt[ar|o]|mandar|enviar|poner|incluir|subir) un|una|más?
        (foto[|s]|video[|s] | audio[|s]|archivo[|s]|imagen | nota de voz)
        | (cambi[a|ar|o]|elegir|elijo|poner|pongo) la|otra fecha | abrirla antes | (añadir|agregar)
        (más|algo) _? <afterwards> | (esto es | ^ es) gratis | cuánto cuesta esto | hay un|algún? límite
        | (cuándo|cómo) le? (llega[|rá] | se entrega|envía) <the_draft> | cómo (le llega[|rá] | la
        recib[e|irá] | la va a recibir) | dónde se guarda[|n] | se (guardó | ha guardado) | mis cartas
        | cómo la? (sello|envío|guardo) | (pierdo | cambio de) el|mi? (teléfono|móvil|celular|número)
        | cuántas cartas tengo | meter _? (foto[|s]|video[|s]|audio[|s]) | puede[|n] _?
        (foto[|s]|video[|s]|audio[|s]) | pagar por usar | fotos le? caben""",
    asking_how="(puedo|podré | se puede[|n]) % | (hay|tengo) que % | ^ <aside_lead>* (cómo|dónde)",
    handling="""enviar[|la]|envío|mandarla|entrega|entregarla|sellar[|la]|fecha|editar[|la]|borrarla
        | cancelar[|la]|pagar|telegram|app|descargar[|la]|contraseña|caracteres|adjuntar""",
    other_words="""<aside_lead> <ask> <date_core> yo me mi mis mí él ella le les lo la los las el un una
        unos eso esto ese esa este esta de del a al en con por para sin y o pero si no sí que qué cómo
        cuándo dónde quién cuál cuánto ya todo toda más también solo ahora antes aquí ahí es era fue está
        hay he ha se va tengo tiene puede quiero mejor otra vez carta mensaje texto escrito escribí error
        mal entera completa enviarla sellarla funciona pasa palabras caracteres <date_link> cumpla llega
        igual primero rápido entero momento vez errata puse ver quisiera completo sellarlo audio usar""",
    to_the_reader="""tú|tu|tus|te|ti|contigo|tuy[o|a]|recuerdas|acuerdas|ojalá|espero|nunca|siempre|vida
        | todavía|aún | existe[|n]|gente|sigue[|s|n] | cuesta ahora | no se? puede[|s]|puedo deshacer | no
        (se? puede | puedo|pude)? <removing>""",
    third_person="ella|ellos|ellas|su|sus|crezca | que él? cumpla | mi|mis hij[o|a|os|as]",
    in_doubt="""^ alguien (podrá | va a) leer esto $ | <removing> el|la? <last_message> de !(la carta)
        | para dios | ^ quiero verla $ | ~ ^ (olvídalo|déjalo|deshazlo|muéstramela|ayuda | mejor no | nada
        más | quiero leerla | lo mandé sin querer | para (otra persona | alguien más) | ya volví | mañana
        seguimos | !# <number> <unit>) $ | ^ igual que ayer $ | ^ necesito que llegue""",
)
