"""What is said to the bot in the middle of a letter or an interview, or after the evening question."""

from timecapsule.language.pt.cues import CUES
from timecapsule.language.requests.asides import Aside, AsideTables, Correction, EveningAside, InterviewAside

ASIDES = AsideTables(
    phrases={
        "aside_lead": "<courtesy> | não|ops|opa|espera|peraí|bom|e|então",
        "the_draft": "(a|o)? (a|o|minha|meu|esta|essa) (carta|rascunho)",
        "all_done": "pronto|terminei|acabei | é só? isso | só isso",
        "coming_of_age": """(no | para o) aniversário (de # anos)? (dela|dele | da|do _) | nos # anos
            (dela|dele | da|do _) | quando (ela|ele | a|o _) fizer|completar|tiver # anos?""",
        "hold_on": "espera|espere aí? | peraí|pera|calma",
        "a_second": """(só | me dá | <hold_on>) um (segundo|segundinho|minuto|minutinho|momento|instante) |
            um segundinho|minutinho | já volto""",
        "called_away": """tem alguém na|à porta | alguém está? (na|à porta | ligando|batendo) | (estão
            batendo | bateram) na|à porta | o|a? telefone|campainha (está tocando | tocou) | o|a bebê
            acordou | vou|preciso atender (a porta | o telefone)?""",
        "excuse": """<called_away> | estou muito? cansad[o|a]|ocupad[o|a] | estou com sono | está tarde |
            (preciso | tenho que) _ _? _? _? | e""",
        "need_a_break": """eu? (preciso de | quero | vou fazer | vou dar | <ask> fazer|dar) uma|um
            (pausa|intervalo|paradinha) | eu? (preciso | tenho que) ir|sair|parar agora? | (chega|basta) por
            hoje|agora | por hoje (chega | é só) | <ask> parar (por aqui|hoje|agora | um pouco)+""",
        "later_on": "depois|amanhã | mais tarde | outra hora | outro dia | à noite | daqui a pouco",
        "finish_later": """eu? ((<ask> | vou)? (termin[o|ar|amos]|continu[o|ar|amos]) | a gente
            termina|continua) (isso|isto | <the_draft> | o resto)? <later_on> | <later_on> (eu?
            termin[o|amos]|continu[o|amos] | a gente termina|continua) (isso|isto | <the_draft>)?""",
        "here_again": "pronto? voltei | estou de volta | voltei? onde (eu estava|parei | paramos|estávamos)",
        "who_reads": """(quem mais? | mais? alguém mais?) (pode|consegue | vai poder? | vai conseguir)
            ler|ver (isso|isto | <the_draft> | minhas respostas) | (isso|isto | <the_draft>) é
            (privad[o|a]|segur[o|a]|criptografad[o|a]|confidencial) %""",
        "the_entry": """(a|o|essa|esse|esta) (entrada|anotação|registro) (de hoje | do diário)* | o diário
            de hoje""",
    },
    cues=CUES,
    in_draft={
        Aside.TAKE_BACK: (
            """(essa|essas|a|as) pergunta[|s] era[|m] para você e? não para a|o? _ (tira|apaga
            ela|elas|isso?)?""",
        ),
        Aside.WAIT: ("<a_second> <called_away>? | <hold_on>+ <called_away> | <called_away> <a_second>",),
        Aside.PAUSE: ("(<need_a_break> | <excuse>)* <finish_later> (<need_a_break> | <called_away>)*",),
        Aside.RETURN: ("<here_again>",),
        Aside.WHO_READS: ("<who_reads>",),
        Aside.BORN: ("((ela|ele)? nasceu | o aniversário dela|dele é) (em|a|dia | no dia)? {_+}",),
        Aside.WHEN: (
            """<all_done>* <ask>? (mand[a|e|ar]|envi[a|e|ar]|entreg[a|ar]|entregue) (ela|isso |
            <the_draft>)? {_+}""",
            "<all_done>* quero que chegue {_+}",
            "{<coming_of_age>}",
        ),
        Aside.LETTER_IS_FOR: ("(<the_draft> | na verdade) é para a|o? {_+}",),
        Aside.THIS_IS_FOR: ("isso|isto|essa|esta? é para a|o? {_+}",),
        Aside.SIGN: ("<ask>? assin[a|e|ar] (ela | <the_draft>)? como {_ _?} (em vez de _+ | e? não _+)?",),
        Aside.ABOUT_THE_BOT: ("ajuda | como (isso funciona | funciona isso)",),
        Aside.NAMES_THE_BOT: ("_* (bot|cápsula[|s]|link | minhas cartas) _*",),
    },
    in_interview={
        InterviewAside.PAUSE: (
            """(<need_a_break> | <excuse>)* (<need_a_break> | <finish_later>) (<need_a_break> |
            <called_away>)*""",
            "<finish_later> , _+",
            """(<need_a_break> | <excuse>)* ((<ask> | vou) (responder|fazer) (isso | o resto)? <later_on> |
            respondo <later_on> | <later_on> eu? respondo)""",
        ),
        InterviewAside.UNCLEAR: (
            """(como assim | o que (você quer dizer (com isso)? | isso significa | quer dizer isso) | eu?
            não entendi (a|essa pergunta)? | eu? não entendo a|essa pergunta | <ask>
            (explicar|reformular|repetir) (melhor | a pergunta)?)+""",
        ),
        InterviewAside.RETURN: ("<here_again>",),
        InterviewAside.WHO_READS: ("<who_reads>",),
        InterviewAside.WAIT: (
            "(<a_second> | <called_away>)+",
            """(deixa eu|me | me deixa) pensar (um pouco)? | só? um
            (momento|segundo|minuto|minutinho|instante) | espera|peraí | estou pensando | hum|hmm""",
        ),
        InterviewAside.CHANGE_LAST: (
            """<ask>? (mud[a|e|ar]|corrig[e|ir]|troca[|r]) a? minha? (última resposta | resposta
            anterior)""",
        ),
        InterviewAside.CHANGE: (
            """<ask>? (mud[a|e|ar]|corrig[e|ir]|troca[|r]) a? minha? (resposta (da|à | para a))? {_}
            pergunta|resposta""",
            """<ask>? (mud[a|e|ar]|corrig[e|ir]|troca[|r]) a? minha? (resposta (da|à | para a))?
            pergunta|resposta número? {_}""",
        ),
    },
    in_evening={
        EveningAside.DELETE: (
            "<ask>? (apag[a|ar]|apague|exclu[i|a|ir]|remov[e|a|er]|delet[a|e|ar]) <the_entry>",
        ),
        EveningAside.TAKE_BACK: (
            """isso? não era|é (para o|meu+ diário | a? minha resposta) | não
            (salv[a|e]|coloca|coloque|guard[a|e]) isso (no diário)? | <ask>?
            (tir[a|e|ar]|apag[a|ar]|apague) isso do diário""",
        ),
        EveningAside.SKIP: (
            """(hoje? nada (demais|especial | de mais|novo|especial)? hoje?)? <ask>? hoje? (eu? passo|pulo
            | vou? pul[a|e|ar]) hoje?""",
        ),
        EveningAside.ASK_AT: (
            "<ask>? me? pergunt[a|e|ar] (às|as | lá pelas) {<clock>} (em vez _* | da próxima vez)? (, _*)?",
            "<ask>? me? pergunt[a|e|ar] mais tarde|cedo",
        ),
        EveningAside.REQUEST: (
            """você? pode|poderia|consegue me?
            (mostrar|mudar|apagar|parar|perguntar|mandar|enviar|lembrar|salvar) _* % |
            como|onde|quem|posso _* (diário|bot|cápsula[|s]) _* %""",
        ),
        EveningAside.ARRIVED: (
            """(já|finalmente|agora|estou|estamos)* (de volta (em casa)? | voltei|voltamos (para casa)? |
            cheguei|chegamos | em casa) (em|a|ao|para|no|na) {<place>} (agora|hoje | de novo)? (, _*)?""",
        ),
    },
    after_an_entry={
        Correction.DAY: (
            "isso? foi|era|é de? ontem|anteontem (e? não de? hoje)?",
            "<ask>? (muda[|r]|passa[|r]) isso? para ontem",
        ),
        Correction.WORDS: (
            "eu? (quis|queria dizer) _ _? e? não _ _?",
            """<ask>? (troca[|r]|muda[|r]|corrig[e|ir]) _ _? por|para _ _? (n[a|o|essa|esse]
            entrada|registro|anotação)?""",
            """(como eu? posso? | <ask>)? (corrijo|corrig[e|ir]|edito|editar) (um|o|a|essa|esse
            erro|entrada|registro|anotação) (de digitação)?""",
        ),
    },
    numbers="""primeir|um segund|dois terceir|três quart|quatro quint|cinco sext|seis sétim|sete oit non|nove
    décim|dez""",
)
