"""Questions about the bot in Portuguese, and the shape of a request. `requests.py` takes these in."""

from timecapsule.language.requests.language import rule
from timecapsule.language.requests.meanings import Meaning

PHRASES = {
    "asking": """% | ^ <opening>* (<ask> | como|onde|cadê | tem como
        | me? (mostra|muda|troca|tira|apaga|ativa|desativa|envia|manda|lembra | adiciona|explica|coloca))""",
    "about_the_bot": """você|consegue|bot|app|telegram|cápsula[|s]|carta[|s]|diário
        | configurações|configurar|link|notificações|entrega[|s]|foto[|s] | vídeo[|s]|áudio[|s]
        | ^ <opening>* (dá para | tem como | é possível
        | como|onde (é? que)? eu? (mud[o|a|ar]|apag[o|a|ar]|coloc[o|a|ar]|adicion[o|a|ar]|envi[o|a|ar]
        | mand[o|a|ar]|ativ[o|a|ar]|tir[o|a|ar] | faço|faz para
        mudar|apagar|colocar|adicionar|enviar|mandar))""",
    "to_oneself": "^ <opening>* (será que eu|ele|ela | eu? deveria | (por que | porque) eu|ele|ela)",
    "what_if": "(e | e? o? que (acontece | vai acontecer | rola) (com _ _? _?)?) se|quando",
    "this_bot": "(este|esse|o|a bot|app|serviço|servidor|aplicativo|telegram | você|isso)",
}

RULES = (
    rule(
        Meaning.IF_BOT_ENDS,
        """<what_if> <this_bot> (sumir|desaparecer|acabar|fechar|morrer|cair | sair do ar
            | for desligado|desativado | deixar|parar de existir|funcionar
            | não existir mais) (daqui|em <date>)?""",
        "<this_bot> ainda? vai ainda? existir|funcionar daqui|em _+ %",
        "<want> _+ . <this_bot> ainda? vai ainda? existir|funcionar daqui|em _+ %",
    ),
    rule(
        Meaning.IF_I_DIE,
        """<what_if> (eu (morrer|falecer | não estiver mais aqui) | (algo
            | alguma coisa) me? acontecer comigo? | acontecer (algo | alguma coisa) comigo) (antes _*)?""",
    ),
    rule(
        Meaning.IF_LINK_UNOPENED,
        """<what_if> _? _? _? ((ninguém|nunca|não) abrir[|em]|usar[|em]|clicar[|em] | perder[|em]) o|no link
            | <what_if> _? _? _? não tiver|usar telegram""",
        """(_+ ,)? como (é? que)? (ela|ele|eles | <my> _) (vai|vão receber | recebe[|m]) (isso | <the>
            (<letter> | <letters>))? (sem _)? %""",
        "<what_if> _? _? _? não tiver celular",
    ),
    rule(
        Meaning.IF_ACCOUNT_CHANGES,
        """<what_if> eu? (mudar|trocar|perder|apagar|excluir) (de | <my>
            | <the>)? (número (de telefone|celular)? | telefone|celular|chip|telegram
            | conta (do telegram)?) (ou de? _)?""",
        """<what_if> eu? perder|trocar|mudar (de | <my> | <the>)? celular|número|conta ou
            perder|trocar|mudar (de | <my> | <the>)? celular|número|conta""",
    ),
    rule(
        Meaning.COST,
        """quanto (é? que)? <this_bot>? custa|cobra <this_bot>? | <this_bot>? é (grátis|gratuito|pago
            | de graça) <this_bot>? | (tem|tenho que pagar | precisa|preciso pagar | tem algum? custo) (algo
            | alguma coisa)? %""",
        "<this_bot>? custa (algo | alguma coisa) %",
    ),
    rule(
        Meaning.EMAIL,
        """(<ask> | você)? me? (envi[a|e|ar]|mand[a|e|ar]|receber) (<my> | <the>)? (<letter>
            | <letters>)? (por|no | para <my> | para o)? (email[|s] | e mail[|s])""",
    ),
    rule(
        Meaning.CHANGE_SEALED,
        """(eu? posso|consigo | dá para | tem como | é possível | como) (abrir|ler (ela | <that_letter>
            | <a> <letter>)? (antes (da hora | do tempo|prazo)? | mais cedo)
            | corrigir|corrijo|arrumar um erro (de digitação | n[a|uma] minha? <letter>)
            | editar|corrigir (<a> | <the> | <my>) <letter> já? selada|lacrada)""",
    ),
    rule(
        Meaning.FOR_ME,
        """<correction>* (na verdade)? (essa|esta <letter>? | ela|isso)? é|era para mim mesm[a|o]? (na
            verdade)?""",
        "<correction>* (melhor | na verdade) para mim mesm[a|o]?",
    ),
    rule(
        Meaning.WRONG_LINK,
        "(_+ ,)? eu? (abri|usei o | cliquei no) link (errado | sem querer | por engano)",
        "<correction>* (link errado | esse|este|o link não é|era para mim)",
    ),
    rule(
        Meaning.SAME_PERSON,
        "_ _? é _ _? (é|são)? a mesma pessoa|criança",
        "_ _? e _ _? são a mesma pessoa|criança",
    ),
    rule(
        Meaning.FROM_WRITERS,
        "quem (me escreveu | escreveu para mim) | de quem são as minhas? cartas",
        "o? que (<my> | <the>)? !(eu) _ me? escreveu (para mim)?",
        "tem (alguma|uma <letter>? | <letter> | <letters>) do|da meu|minha? _ %",
    ),
    rule(
        Meaning.FROM_INVITED,
        "(<my> | <the>)? _ já escreveu (a carta? dela|dele)? % | quem já escreveu",
    ),
    rule(
        Meaning.PROMPT,
        """eu? (não sei | sei lá | não faço|tenho ideia de|do?
            | sem ideia[|s] de|do?) sobre? o? que escrever | sobre? o? que (eu? escrevo
            | eu? posso escrever) | estou? sem ideia[|s]""",
        """me? (dá|dê|sugere|manda) (uma|alguma|outra ideia|sugestão | um tema | ideias) (para escrever)?
            | alguma ideia|sugestão %""",
    ),
    rule(
        Meaning.SETTINGS,
        """(<show> | <ask>? abr[e|a|ir]|mud[a|ar] | onde fica[|m]|estão)? (<my>
            | <the>)? configurações|configuração|config|ajustes|preferências|definições""",
    ),
    rule(
        Meaning.KEEPSAKE,
        """(<show> | <send> | <ask>? faz[|er]|guarda[|r])? (<my> | <the>
            | <a>)? (cópia|arquivo de lembrança|recordação | cópia das minhas? <letters> seladas|lacradas)
            | <ask>? guarda[|r] uma cópia""",
    ),
    rule(
        Meaning.DELETE_AN_ENTRY,
        "<ask>? apag[a|ue|ar]|exclu[i|a|ir] a|minha entrada|anotação sobre|de|do|da {_+}",
    ),
    rule(
        Meaning.BOOK,
        """<ask>? me? (faz[|er]|faça|cri[a|e|ar]|mont[a|e|ar]) (um | <my> | o) livro (do|com o? meu diário)?
            | <my> livro""",
        """(<show> | <send> | <ask>? faz[|er]|faça|cri[a|e|ar]|mont[a|e|ar])? (um | <my> | o)? livro de|do?
            {<a_year>}""",
    ),
    rule(
        Meaning.STOP_DAILY,
        """((par[a|e]|chega | pode parar) de me? perguntar|lembrar
            | não me? pergunt[a|e]|lembr[a|e] mais?) (<each_evening> | <my_day> | de escrever)+""",
        """(<ask>? desativ[a|e|ar]|deslig[a|ar]|tir[a|e|ar]
            | não quero mais?) <the>? pergunta[|s]|lembrete[|s] (diári[a|o|as|os] | da noite)""",
    ),
)
