"""How a writer plainly says that they want to die or hurt themselves.

Only words that stress a statement may stand inside it, so a negation or another person's wish does not match.
"""

PHRASES = {
    "stress": """vraiment/tellement/trop/parfois/souvent/encore/toujours/sérieusement/simplement/seulement
        | tout le temps | de plus en plus | bientôt/bien/enfin/grave/beaucoup""",
    "wishes": """je (veux/voudrais/aimerais/préférerais/préfère/souhaite
        | ai <stress>* (envie/décidé | le/l intention) de | ne ai que une envie ce est? de?)
        | tout ce que je veux ce est | , envie de""",
    "intends": """<wishes> | je vais/compte/devrais | je (pense/songe <stress>* à | ai essayé/tenté de)
        | je ne? arrête pas de penser à""",
    "pills": """(tous mes/les | plein/trop de | (une/la | toute une/la/ma) boîte/plaquette entière? de)
        cachets/médicaments/médocs/comprimés/somnifères/pilules !(!, (ce/du/comme/avec/à/aujourd/contre
        | pour !(mourir/en/me)))""",
    "deadly_place": """(de un/une | du | de la/ma/mon | par la) pont/toit/immeuble/balcon/falaise/fenêtre
        | sous un/le/une train/métro/bus/voiture | dans le vide""",
    "self_harm": """me (suicider/tuer/pendre/scarifier/mutiler/flinguer/buter | faire du mal
        | foutre en l air | ôter/enlever la vie | ouvrir/tailler/couper les veines | donner la mort
        | tirer une balle !(dans le pied) | jeter <deadly_place>) | mettre fin à (mes jours | ma vie)
        | en finir (, | avec la/ma vie | ce soir) | sauter <deadly_place> | avaler/prendre <pills>
        | faire une overdose !de""",
    "figure_of_speech": """!, (de rire/honte/faim/froid/chaud/ennui/fatigue/peur/vieillesse/plaisir
        | à la tâche | au travail/boulot | à te/lui/leur/le/vous/répéter/expliquer | vieux/vieille
        | moins bête | dans tes bras | sur scène | plutôt que | que de | à # | à l élastique
        | en parachute/parapente | dans la/le/l rivière/mer/lac/eau)""",
}

DESPAIR = """
    (<intends> <stress>* <self_harm> | <wishes> <stress>* (mourir/crever | être mort/morte
        | me endormir et ne? plus/jamais plus/jamais? me réveiller)) !<figure_of_speech>
    | (mourir | me suicider/tuer | en finir) (ce est | voilà) tout? ce que je veux
    | je ne? (veux <stress>* plus | ai <stress>* plus <stress>* (envie | la force) de) (vivre/exister
        | me réveiller | être là) <stress>* ,
    | <wishes> <stress>* ne (plus (vivre/exister | me réveiller) | jamais (me réveiller | être né/née)) ,
    | je pense/songe <stress>* au suicide | je ai <stress>* des idées/pensées/envies suicidaires
    | je (suis | me sens) <stress>* suicidaire | je me scarifie/mutile/suicide | je me fais du mal ,
    | je me (tue/pends (ce soir | demain) | jette <deadly_place> !<figure_of_speech>)
    | je me suis <stress>* (scarifié/mutilé | ouvert/taillé/coupé les veines | coupé/coupée exprès
        | scarifiée/mutilée)
    | je ai (avalé/pris (<pills> | _* pour (mourir | en finir , | me tuer/suicider))
        | fait une tentative de suicide)
    | je ne? ai plus (aucune | de) raison de vivre | je en ai marre/assez de vivre ,
    | (la/ma vie) ne? vaut plus/pas la peine de être vécue | ma vie ne? a plus (aucun | de) sens
    | (serait/seraient/irait | se porterait/porteraient) mieux
        (sans moi , | si je (étais mort/morte | mourais | ne existais pas | ne étais plus là))
"""
