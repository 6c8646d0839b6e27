"""How a writer plainly says that they want to die or hurt themselves.

A negation stands before the verb, so a statement counts only where a clause begins or after another word.
"""

PHRASES = {
    "stress": """yo/ya/solo/realmente/simplemente/hoy/ahora/siempre/mucho/muchas/tantas/sinceramente
        | de verdad | en serio | a veces | otra vez | a menudo""",
    "states": "(, | !(no/ni/nunca/jamás/tampoco/me/si) _) <stress>*",
    "intends": """quiero/quisiera/deseo/necesito/pienso/planeo/decidí/intenté | voy a | me gustaría
        | tengo <stress>* ganas de | he decidido/intentado
        | (pienso | estoy pensando | he pensado | he estado pensando) <stress>* en""",
    "self_harm": """morir/morirme/matarme/suicidarme/autolesionarme/ahorcarme/lastimarme | cortarme ,
        | cortarme las venas | quitarme la vida | hacerme daño | estar muerto/muerta
        | acabar/terminar con mi vida | dejar de vivir/existir , | el suicidio""",
    "figure_of_speech": """!, (de/del _ | a !(veces) | en/con/sin/como/cuando/por/tranquilo/tranquila/feliz
        | algún/viejo/vieja/trabajando/estudiando/igual | un día)""",
    "no_figure": "(!<figure_of_speech> | de (verdad | una vez) | en serio)",
}

DESPAIR = """
    <states> <intends> <stress>* <self_harm> <no_figure>
    | <states> me (quiero/quisiera (morir/matar/suicidar | quitar la vida | hacer daño)
        | voy a (matar/suicidar | quitar la vida | hacer daño)) <no_figure>
    | no quiero (vivir/existir/despertar/despertarme | seguir viviendo/vivo/viva) (más | nunca más)? ,
    | no tengo ganas de (vivir | seguir viviendo) ,
    | <states> (tengo | he tenido | estoy teniendo) pensamientos/ideas suicidas
    | ojalá (estuviera muerto/muerta | no hubiera nacido | me muriera ,) | estaría mejor muerto/muerta
    | <states> (me autolesiono | me estoy autolesionando) | mi vida ya? no tiene sentido ,
    | no vale la pena (vivir | seguir viviendo) , | (todos estarían | el mundo estaría) mejor sin mí
"""
