"""What is said to the bot in the middle of a letter or an interview."""

from timecapsule.language.requests.asides import Aside, AsideTables, InterviewAside

ASIDES = AsideTables(
    phrases={
        "aside_lead": "<courtesy> | não|ops|opa|espera|peraí|bom|e|então",
        "the_draft": "(a|o)? (a|o|minha|meu|esta|essa) (carta|rascunho)",
        "last_message": """a|o|minha (última|último) (mensagem|linha|frase|foto|áudio|parágrafo|parte)? | a
            mensagem anterior | essa|esse mensagem|áudio|linha""",
        "all_done": "pronto|terminei|acabei | é só? isso | só isso",
        "coming_of_age": """(no | para o) aniversário (de # anos)? (dela|dele | da|do _) | nos # anos
            (dela|dele | da|do _) | quando (ela|ele | a|o _) fizer|completar|tiver # anos?""",
    },
    in_draft={
        Aside.TAKE_BACK: (
            """<ask>? desfazer|desfaz|desfaça (isso | <last_message>)? | <ask>?
            (tir[a|e|ar]|apag[a|ar]|apague|remov[e|a|er]|exclu[i|a|ir]) (isso | <last_message>) (da
            carta)?""",
            """isso não (era|é|faz|fazia) (parte da | para a | da) carta | não
            (inclui|inclua|coloca|coloque) isso (na carta)? | chat errado | conversa errada |
            mandei|enviei (sem querer | por engano)""",
        ),
        Aside.SHOW: (
            "<ask>? me? (mostr[a|e|ar]|ver|ler) <the_draft> | prévia",
            """(<ask>? me? (mostr[a|e]|ver))? o que eu? (já? escrevi|tenho até agora | já escrevi) |
            <ask>? me? (mostr[a|e]|ver) o que eu? escrevi""",
        ),
        Aside.SOMEONE_ELSE: ("(isso | <the_draft>)? é? para outra pessoa",),
        Aside.WHEN: (
            """<all_done>* <ask>? (mand[a|e|ar]|envi[a|e|ar]|entreg[a|ar]|entregue) (ela|isso |
            <the_draft>)? {_+}""",
            "<all_done>* quero que chegue {_+}",
            "{<coming_of_age>}",
        ),
        Aside.LETTER_IS_FOR: ("(<the_draft> | na verdade) é para a|o? {_+}",),
        Aside.THIS_IS_FOR: ("isso|isto|essa|esta? é para a|o? {_+}",),
        Aside.ABOUT_THE_BOT: (
            """ajuda | como (isso funciona | funciona (isso | esse|o bot)) | quem pode ler|ver (isso |
            <the_draft>) | isso? é grátis %""",
            """(posso | como | dá para) (abrir antes | mudar|mudo a data |
            adicionar|colocar|adiciono|coloco uma? foto|fotos) depois?""",
        ),
        Aside.NAMES_THE_BOT: ("_* (bot|cápsula[|s] | minhas cartas) _*",),
    },
    in_interview={
        InterviewAside.WAIT: (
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
    numbers="""primeir|um segund|dois terceir|três quart|quatro quint|cinco sext|seis sétim|sete oit non|nove
    décim|dez""",
)
