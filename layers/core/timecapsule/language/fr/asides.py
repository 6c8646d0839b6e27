"""What is said to the bot in the middle of a letter or an interview, or after the evening question."""

from timecapsule.language.fr.cues import CUES
from timecapsule.language.requests.asides import Aside, AsideTables, Correction, EveningAside, InterviewAside

ASIDES = AsideTables(
    phrases={
        "aside_lead": "<courtesy> | non|oups|attends|alors|et|mince",
        "the_draft": "la|ma|cette|le|mon (lettre|brouillon)",
        "all_done": "voilà | (je ai | ce est)? fini|terminé | ce est tout|bon",
        "coming_of_age": """(pour|à | le jour de) (ses # ans | son # anniversaire | sa majorité) | pour les
            # ans de _ | quand (elle|il | !(tu|je|on) _) aura # ans""",
        "hold_on": "attends|attendez",
        "a_second": """(<hold_on> | juste | donne moi) (un instant|moment | une|deux
            seconde[|s]|minute[|s]) | une|deux seconde[|s] | un instant | je reviens (tout de suite | dans
            deux|cinq minutes)""",
        "called_away": """(on|ça | quelque|quelqu un) (sonne|frappe) (à la porte)? | il? y a quelque|quelqu
            un à la porte | le téléphone sonne | on me appelle | le bébé (pleure | se réveille)""",
        "excuse": """<called_away> | je suis trop? fatigué[|e]|occupé[|e] | il est tard | (je dois | il?
            faut que je) _ _? _? _? | et""",
        "need_a_break": """(je ai)? besoin de une petite? pause | (je|on fais|fait | je vais faire | <ask>
            faire) une petite? pause | je dois (y aller | filer|partir|arrêter) | (ça suffit | assez) pour
            (aujourd hui | ce soir) | (on se? arrête | <ask> se? arrêter) (là|ici | pour aujourd hui)+""",
        "later_on": "plus tard | demain | ce soir | une autre fois | un autre jour | tout à l heure",
        "finish_later": """((<ask> | je|on vais|va?)?
            (fini[s|t|r|rai|ra|ssons]|termin[e|er|erai|era|ons]|continu[e|er|erai|era|ons]) (ça |
            <the_draft>)? | (on reprend[|ra] | reprenons) ça? | je reprend[s|rai] (ça | <the_draft>))
            <later_on>""",
        "here_again": "me revoilà | je suis (de retour | revenu[|e]) | (où en étais je | je en étais où)",
        "who_reads": """(qui (de autre)? (peut|pourra) | (est ce que)? quelque|quelqu un (de autre)?
            (peut|pourra) il?) lire|voir (ça|ceci | <the_draft> | mes réponses) | (ce est | est ce (que ce
            est)?) (privé|confidentiel|chiffré|sécurisé) %""",
        "the_entry": "(l|la|cette) (entrée|note) (du jour | de aujourd hui | de ce soir | du journal)*",
    },
    cues=CUES,
    in_draft={
        Aside.TAKE_BACK: (
            """(cette|ces|la|les) question[|s] ce? étai[t|ent] pour toi et? pas pour _ (enlève|supprime
            la|les)?""",
        ),
        Aside.WAIT: ("<a_second> <called_away>? | <hold_on>+ <called_away> | <called_away> <a_second>",),
        Aside.PAUSE: ("(<need_a_break> | <excuse>)* <finish_later> (<need_a_break> | <called_away>)*",),
        Aside.RETURN: ("<here_again>",),
        Aside.WHO_READS: ("<who_reads>",),
        Aside.BORN: ("(elle|il est né[|e] | son anniversaire ce? est) le? {_+}",),
        Aside.WHEN: (
            """<all_done>* (envoie|livre|scelle (la|le|ça | <the_draft>) | <ask> (la|l) envoyer) {_+}""",
            "<all_done>* (elle doit arriver | je veux que elle arrive) {_+}",
            "(ce est)? {<coming_of_age>}",
        ),
        Aside.LETTER_IS_FOR: ("(<the_draft> | en fait ce) est pour {_+}",),
        Aside.THIS_IS_FOR: ("ce|ceci est pour {_+}",),
        Aside.SIGN: (
            """(signe (la | <the_draft>)? | <ask> la? signer <the_draft>?) (avec|de|comme)?
            {!(la|le|ça|ici|de|ton|ta) _ _?} (au lieu de _+ | plutôt que _+ | et? pas _+)?""",
        ),
        Aside.ABOUT_THE_BOT: ("aide | comment ça marche",),
        Aside.NAMES_THE_BOT: ("_* (bot|capsule[|s]|lien | mes lettres) _*",),
    },
    in_interview={
        InterviewAside.PAUSE: (
            """(<need_a_break> | <excuse>)* (<need_a_break> | <finish_later>) (<need_a_break> |
            <called_away>)*""",
            "<finish_later> , _+",
            """(<need_a_break> | <excuse>)* ((je répond[s|rai] | <ask> répondre | <ask> faire ça | on fait
            ça | on verra ça) <later_on>)""",
        ),
        InterviewAside.UNCLEAR: (
            """((que est ce que tu veux | que veux tu) dire (par là)? | tu veux dire quoi | ça veut dire
            quoi | comment ça % | ce est à dire % | je ne? (comprends pas | ai pas compris) (la|cette
            question)? | <ask> (expliquer|reformuler|préciser|répéter) (la question)?)+""",
        ),
        InterviewAside.RETURN: ("<here_again>",),
        InterviewAside.WHO_READS: ("<who_reads>",),
        InterviewAside.WAIT: (
            "(<a_second> | <called_away>)+",
            """laisse moi réfléchir | je réfléchis | (un|une|deux)
            (instant|moment|seconde[|s]|minute[|s]) | attends | euh|hum|hmm""",
        ),
        InterviewAside.CHANGE_LAST: (
            """<ask>? (change[|r]|modifie[|r]|corrige[|r]) ma|la (dernière réponse | réponse précédente)""",
        ),
        InterviewAside.CHANGE: (
            """<ask>? (change[|r]|modifie[|r]|corrige[|r]) (ma réponse à)? la|ma {_} question|réponse""",
            """<ask>? (change[|r]|modifie[|r]|corrige[|r]) (ma réponse à)? la question numéro? {_}""",
        ),
    },
    in_evening={
        EveningAside.DELETE: ("<ask>? (supprime[|r]|efface[|r]|enlève|retire[|r]) <the_entry>",),
        EveningAside.TAKE_BACK: (
            """ce|ça ne? était|est pas (pour le|mon journal | ma réponse) | ne? (mets|enregistre|garde) pas
            ça (dans le|mon journal)? | <ask>? (enlève|retire[|r]|supprime[|r]) ça (du | de mon) journal""",
        ),
        EveningAside.SKIP: (
            """(rien (de spécial|neuf | à dire|signaler)? (aujourd hui | ce soir)?)? (<ask> | je|on)?
            (passe[|r]|saute[|r]) (mon tour)? (pour? (aujourd hui | ce soir))?""",
        ),
        EveningAside.ASK_AT: (
            """<ask>? (demande[|r] moi? | pose[|r] moi? la question) plutôt? à|vers {<clock>} (plutôt | à
            la place)? (, _*)?""",
            "<ask>? demande[|r] moi? plus tard|tôt",
        ),
        EveningAside.REQUEST: (
            """(peux|pourrais tu | (est ce que)? tu peux|pourrais) me?
            (montrer|changer|supprimer|demander|envoyer|rappeler|enregistrer | arrêter de demander) _* |
            comment|où|qui _* (journal|bot|capsule[|s]) _* %""",
        ),
        EveningAside.ARRIVED: (
            """(je suis | on est)? (enfin|bien)? (de retour | rentré[|e|s]|arrivé[|e|s]) (chez moi|nous | à
            la maison)? (à|au|en) {<place>} (maintenant | ce soir)? (, _*)?""",
        ),
    },
    after_an_entry={
        Correction.DAY: (
            "ça? ce|c était pour? avant? hier soir? (et? pas aujourd hui)?",
            "(mets|déplace) ça|la|le à hier",
            "mauvais jour",
        ),
        Correction.WORDS: (
            "je voulais dire _ _? et? pas _ _?",
            "<ask>? (remplace[|r]|change[|r]) _ _? par|en _ _? (dans cette|la|le|l entrée|note)?",
            """(comment je? | <ask>)? (corrige[|r]|modifie[|r]) (une|la|le|l|cette
            erreur|faute|entrée|note) (de frappe)?""",
        ),
    },
    numbers="premi|un deux|second trois quatr cinq six sept huit neu dix",
)
