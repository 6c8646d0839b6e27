"""How a writer plainly says that they want to die or hurt themselves.

A negation stands before the verb, so the word before a statement must not be one.
"""

PHRASES = {
    "stress": """eu/só/já/mesmo/realmente/simplesmente/hoje/agora/sempre/muito/muita/tanta/apenas
        | de verdade | a sério | às vezes | de novo""",
    "states": "(, | !(não/nem/nunca/jamais/me/se) _) <stress>*",
    "intends": """quero/queria/desejo/preciso/vou/pretendo/decidi/tentei | apetece me | gostaria/gostava de
        | (tenho/sinto | estou com) <stress>* vontade de
        | (penso/pensei | estou/ando (pensando | a pensar) | tenho pensado) <stress>* em/no""",
    "self_harm": """me matar/suicidar/enforcar | matar/suicidar/enforcar me | (me cortar | cortar me) ,
        | tirar a? minha? própria? vida , | acabar com a? minha vida | estar morto/morta
        | deixar de viver/existir , | cometer? suicídio""",
    "figure_of_speech": """!, (de/a/em/no/na/com/sem/como/quando/por/assim
        | feliz/velho/velha/tranquilo/tranquila
        | trabalhando/estudando/rindo/sozinho/sozinha | um/algum dia)""",
    "no_figure": "(!<figure_of_speech> | de verdade/vez | a sério)",
}

DESPAIR = """
    <states> <intends> <stress>* <self_harm> <no_figure>
    | <states> !(vou/preciso) <intends> <stress>* (morrer | me machucar/magoar | magoar me) <no_figure>
    | não (quero/aguento | tenho mais? vontade de) mais? (viver/existir | continuar (vivendo | a viver)
        | estar vivo/viva) mais? ,
    | <states> (tenho tido? | estou com/tendo) pensamentos/ideias suicidas
    | <states> (queria/preferia | quem me dera) (não/nunca ter nascido | ter morrido ,)
    | <states> (me (corto/automutilo) , | tenho me cortado)
    | minha vida já? não tem/faz mais? sentido , | não vale mais? a pena viver ,
    | (todos estariam/ficariam | mundo estaria/seria/ficaria) melhor/melhores sem mim
"""
