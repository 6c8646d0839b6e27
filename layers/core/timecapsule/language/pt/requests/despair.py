"""How a writer plainly says that they want to die or hurt themselves.

A negation stands before the verb, so the word before a statement must not be one.
"""

PHRASES = {
    "stress": """eu/só/já/mesmo/realmente/simplesmente/hoje/agora/sempre/muito/muita/tanta/apenas
        | de verdade | a sério | às vezes | de novo | ontem""",
    # Spanish shares many of these words, so its negations count too.
    "states": "(, | !(não/nem/nunca/jamais/me/se/no/ni/jamás) _) <stress>*",
    "intends": """quero/queria/desejo/preciso/vou/pretendo/decidi/tentei/prefiro/preferia | apetece me
        | gostaria/gostava de | (tenho/sinto | estou com) <stress>* vontade de | tudo o? que eu? quero é
        | (penso/pensei | estou/ando (pensando | a pensar) | tenho pensado) <stress>* em/no""",
    "pills": """(todos os meus? | um vidro/frasco/monte/punhado inteiro? de | uma caixa/cartela inteira? de
        | demasiados) remédio/remédios/comprimidos !(!, (de/da/do/hoje/como/com/que/na/no) !(uma/dormir))
        | uma overdose !de""",
    "deadly_place": """(da/do | de um/uma | pela) ponte/prédio/janela/varanda/sacada/viaduto/penhasco
        | (na frente | debaixo) (do | de um) trem/comboio/ônibus/carro/metrô/caminhão""",
    "self_harm": """me matar/suicidar/enforcar/automutilar | matar/suicidar/enforcar me
        | (me cortar | cortar me) , | cortar os? meus? pulsos
        | tirar a? minha? própria? vida , | (acabar com | dar/pôr um? fim à/na) a? minha vida
        | estar morto/morta | deixar de viver/existir , | cometer? suicídio
        | (me? jogar/atirar me? | pular/saltar) <deadly_place> | tomar/engolir <pills>
        | dormir e (não/nunca mais? acordar)""",
    "figure_of_speech": """!, (de/a/em/no/na/com/sem/como/quando/por/assim
        | feliz/velho/velha/tranquilo/tranquila
        | trabalhando/estudando/rindo/sozinho/sozinha | um/algum dia | do que)""",
    "no_figure": "(!<figure_of_speech> | de (verdade | uma? vez) | a sério | com remédios)",
}

DESPAIR = """
    <states> <intends> <stress>* <self_harm> <no_figure>
    | <states> !(vou/preciso) <intends> <stress>* (morrer | me machucar/magoar | magoar me) <no_figure>
    | <states> (morrer | me matar) é tudo? o? que eu? quero | <states> (me mato | mato me) <stress>* ,
    | <states> tomei/engoli (<pills> | _* remédios/comprimidos para (morrer | me matar))
    | não (quero/aguento | tenho mais? (vontade de | motivo/motivos/razão para)) mais?
        (viver/existir | continuar (vivendo | a viver) | estar vivo/viva | acordar nunca? mais) mais? ,
    | (estou cansado/cansada/farto/farta | cansei) de viver ,
    | <states> (tenho tido? | estou com/tendo) pensamentos/ideias suicidas
    | <states> (queria/preferia | quem me dera) (não/nunca ter nascido | ter morrido ,)
    | <states> (me (corto/automutilo) , | tenho me cortado | cortei os? meus? pulsos
        | me cortei/machuquei de propósito | me cortei de novo)
    | minha vida já? não tem/faz mais? sentido , | não vale mais? a pena viver ,
    | estariam/ficariam/estaria/seria/ficaria melhor/melhores
        (sem mim , | se eu (morresse | estivesse morto/morta | não existisse))
"""
