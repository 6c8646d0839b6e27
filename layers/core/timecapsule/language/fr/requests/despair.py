"""How a writer plainly says that they want to die or hurt themselves.

Only words that stress a statement may stand inside it, so a negation or another person's wish does not match.
"""

PHRASES = {
    "stress": """vraiment/tellement/trop/parfois/souvent/encore/toujours/sérieusement/simplement/seulement
        | tout le temps | de plus en plus""",
    "wishes": """je (veux/voudrais/aimerais/préférerais/souhaite
        | ai <stress>* (envie/décidé | le/l intention) de | ne ai que une envie ce est? de?)""",
    "intends": "<wishes> | je vais/compte | je (pense/songe <stress>* à | ai essayé/tenté de) | , envie de",
    "self_harm": """me (suicider/tuer/pendre/scarifier/mutiler | faire du mal | foutre en l air
        | ôter/enlever la vie | ouvrir/tailler les veines) | mettre fin à (mes jours | ma vie)
        | en finir (, | avec la/ma vie)""",
    "figure_of_speech": """!, (de rire/honte/faim/froid/chaud/ennui/fatigue/peur/vieillesse/plaisir
        | à la tâche | au travail/boulot | à te/lui/leur/le/vous/répéter/expliquer | vieux/vieille
        | moins bête | dans tes bras | sur scène | plutôt que | que de | à #)""",
}

DESPAIR = """
    (<intends> <stress>* <self_harm> | (<wishes> | , envie de) <stress>* (mourir/crever | être mort/morte))
        !<figure_of_speech>
    | je ne? (veux <stress>* plus | ai <stress>* plus <stress>* (envie | la force) de) (vivre/exister
        | me réveiller | être là) <stress>* ,
    | <wishes> <stress>* ne (plus (vivre/exister | me réveiller) | jamais (me réveiller | être né/née)) ,
    | je pense/songe <stress>* au suicide | je ai <stress>* des idées/pensées/envies suicidaires
    | je (suis | me sens) <stress>* suicidaire | je me scarifie/mutile | je me fais du mal ,
    | je ne? ai plus (aucune | de) raison de vivre
    | (la/ma vie) ne? vaut plus/pas la peine de être vécue | ma vie ne? a plus (aucun | de) sens
    | (tout le monde serait | ils seraient | le monde serait) mieux sans moi
"""
