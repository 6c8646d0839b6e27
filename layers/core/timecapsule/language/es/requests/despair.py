"""How a writer plainly says that they want to die or hurt themselves.

A negation stands before the verb, so a statement counts only where a clause begins or after another word.
"""

PHRASES = {
    "stress": """yo/ya/solo/realmente/simplemente/hoy/ahora/siempre/mucho/muchas/tantas/sinceramente
        | de verdad | en serio | a veces | otra vez | a menudo | esta noche""",
    # Portuguese shares many of these words, so its negations count too.
    "states": "(, | !(no/ni/nunca/jamás/tampoco/me/si/não/nem/jamais) _) <stress>*",
    "wishes": """quiero/quisiera/deseo/prefiero/preferiría | me gustaría | tengo <stress>* ganas de
        | lo único que quiero es""",
    "intends": """<wishes> | necesito/pienso/planeo/decidí/intenté/debería | voy a | he decidido/intentado
        | (pienso | estoy pensando | he pensado | he estado pensando | no dejo de pensar) <stress>* en""",
    "pills": """(todas las/mis | un frasco/bote/puñado/montón entero? de | una caja entera? de | demasiadas
        | todo el frasco/bote de) pastillas !(!, (de/del/a/como/con/que/esta/hoy) !(golpe/dormir))
        | una sobredosis !de""",
    "deadly_place": """(de/desde/por un/una/el/la/mi | del) puente/edificio/balcón/ventana/azotea/acantilado
        | (al | a las vías del | delante de un) tren/metro | a las vías""",
    "self_harm": """morir/morirme/matarme/suicidarme/autolesionarme/ahorcarme/lastimarme | cortarme ,
        | cortarme las venas | quitarme la vida | hacerme daño | estar muerto/muerta | pegarme un tiro
        | acabar/terminar con mi vida | dejar de vivir/existir , | el suicidio
        | tirarme/lanzarme/aventarme/saltar <deadly_place> | tomar/tomarme/tragarme <pills>
        | dormir/dormirme y no (despertar/despertarme | volver a despertar)""",
    "after_me": """matar/suicidar/ahorcar | quitar la vida | hacer daño | cortar las venas | pegar un tiro
        | tirar/lanzar/aventar <deadly_place> | tomar/tragar <pills>""",
    "figure_of_speech": """!, (de/del _ | a !(veces) | en/con/sin/como/cuando/por/tranquilo/tranquila/feliz
        | algún/viejo/vieja/trabajando/estudiando/igual/entrenando/antes | un día)""",
    "no_figure": "(!<figure_of_speech> | de (verdad | una vez) | en serio | con pastillas)",
}

DESPAIR = """
    <states> !(voy a morir/morirme) <intends> <stress>* <self_harm> <no_figure>
    | <states> me (quiero/quisiera (morir | <after_me>) | (voy a | intenté | debería) <after_me>) <no_figure>
    | <states> (morir/morirme/matarme/suicidarme (quiero , | es lo único? que quiero))
    | <states> me (mato/suicido/ahorco <stress>* , | quito la vida | tiro <deadly_place> <no_figure>
        | corté las venas | corto , | (corté | he cortado | hago/hice daño) a propósito)
    | <states> (tomé/tragué | me tomé/tragué | me? he tomado/tragado) (<pills>
        | _* pastillas para morir/morirme)
    | no quiero (vivir/existir/despertar/despertarme | seguir viviendo/vivo/viva | estar vivo/viva)
        (más | nunca más)? ,
    | no (tengo ganas de | tengo razones/motivos para | aguanto) (vivir | seguir viviendo) más? ,
    | estoy cansado/cansada/harto/harta de vivir ,
    | <states> (tengo | he tenido | estoy teniendo) pensamientos/ideas suicidas
    | ojalá (estuviera muerto/muerta | no/nunca hubiera nacido | me muriera , | no despertara ,)
    | estaría mejor muerto/muerta | mejor muerto/muerta estaría
    | <states> (me autolesiono/autolesioné | me estoy autolesionando) | mi vida ya? no tiene sentido ,
    | no vale la pena (vivir | seguir viviendo) ,
    | estarían/estaría mejor (sin mí , | si yo? (estuviera muerto/muerta | me muriera | no existiera))
"""
