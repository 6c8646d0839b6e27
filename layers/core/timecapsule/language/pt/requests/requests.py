"""What a whole message can ask for, outside a draft or interview."""

from timecapsule.language.requests.language import Patterns, Rules
from timecapsule.language.requests.meanings import Meaning

PATTERNS: Patterns = {
    Meaning.YES: (
        "(sim/claro/bora/vamos/quero | claro que sim | com certeza | pode ser | vamos lá | por que não)+",
    ),
    Meaning.NO: (
        "não+ | não? (é? melhor | ainda) não | não? talvez (depois | mais tarde) | de jeito nenhum",
    ),
    Meaning.HELP: (
        """<greeting>+ | <show>? <the>? ajuda/menu/comandos/instruções/opções | me? ajud[a|e] me?
            | <ask> me? ajudar me?""",
        """o? que (é que)? (você/tu/eu/isso/isto | este/esse/o bot)?
            ((pode/sabe/consegue/posso) fazer aqui? | faz[|es])""",
        """quem (é você | és tu?) | o que é (isso/isto/você | este/esse bot)
            | para que serve[|s] (isso/isto | este/esse bot)?""",
        """como (é que)? (você/isso/isto? funciona[|s] (isso/isto | este/esse/o bot)? | se? usa isso/isto?
            | eu? uso/começo isso/isto?) | (que | quais são? os?) comandos (existem/há/tem)?""",
        "me? explic[a|ar] me? como funciona | sou novo/nova aqui",
    ),
    Meaning.THANKS: (
        """(ok/beleza/ótimo/perfeito/legal/fixe/show/entendi/entendido/certo/combinado
            | obrigado/valeu/tchau/adeus | muito obrigado/bem/bom | está bem/bom | boa noite
            | até logo/mais/breve/já)+""",
    ),
    Meaning.FORGET: (
        """<delete> ((todos/toda[|s])? <my> conta/dados/perfil/informações | tudo (sobre mim)?)
            | me esque[ça|ce] | esque[ça|ce] me | esque[ça|ce] tudo sobre mim""",
    ),
    Meaning.UNDO: (
        "<correction>* (<ask>? desfaz[|er]/desfaça/anul[a|ar]/cancel[a|e|ar] isso/isto? | ops/ups)",
        "<correction>* <delete> (isso/isto | (essa/esta | a última?) (<letter> | entrada) | a última)",
        "<correction>* (me enganei | enganei me | foi (engano | sem querer) | mudei de ideia[|s])",
    ),
    Meaning.PEEK: (
        """(me? mostr[a|e] me? | abr[e|a|ir]/leia | <ask> ver/ler/abrir) <that_letter> <waiting>?
            (já/antes | antes da hora | antes do tempo)?""",
        """o? que (é que)? (diz | (tem/há/está escrito?) na/em) (<that_letter> | <letter>)
            | o que (é que)? eu? escrevi (na (<that_letter> | <letter>))? | <ask>? espiar/espreitar""",
    ),
    Meaning.LIST: (
        """<show>? (<the> | <my>)? lista (de/das minhas? <letters>)? | listar
            | (<show> | list[a|e|ar])? todas? (<my> | <the>)? (cartas | cápsulas (do tempo)?) <waiting>*""",
        """(o? que | que/quais/quantas <letters>) (é que)? eu? (há/tem/tenho/está/estão) <waiting>
            | que/quais/quantas <letters> (é que)? eu? tenho""",
        "eu? tenho/tem/há (alguma <letter> | <letters>) <waiting>? %",
        """quando (é que)? (chega[|m]/volta[|m]/abre[|m] | vai chegar) (<my> | <the>) próxima?
            (<letter> | <letters> | entrega)""",
        """<ask> (adiar/renomear/editar) (<that_letter> | <a> <letter>)
            | (<ask> apagar/excluir/eliminar | como eu? apago/excluo) <a> <letter>""",
    ),
    Meaning.OPENED: (
        """<show>? todas? (<my> | <the>)? <letters> (já? <returned> | antigas/anteriores
            | que eu? já? chegaram/recebi/abri)""",
        "(o que | que/quais <letters>) (é que)? eu? já chegou/chegaram/recebi/abri",
    ),
    Meaning.WRITE: (
        """(<ask>? (escrev[er|e|a]/cri[ar|a|e]/fazer/selar/começar/enviar/mandar) | <want>)?
            (<a> | outra)? nova? <letter> nova? (para/ao <future_self>)?""",
        """<ask>? (escrever/enviar/mandar/deixar) (algo | <a> mensagem/recado/nota)? para/ao <future_self>
            | <ask> escrever/selar (algo | uma coisa) | como eu? escrevo/crio/faço <a> <letter>""",
    ),
    Meaning.INTERVIEW: (
        """(<ask>? (começ[ar|a]/comece/inici[ar|a|e]/fazer/retom[ar|a|e] | continu[ar|a|e] com?) | <want>)?
            <interview>""",
        """me entrevist[a|e] | entrevist[a|e] me | <ask> me? entrevistar/entreviste me?
            | me? faz/faça me? (as | umas/algumas)? dez? perguntas""",
    ),
    Meaning.DIARY: (
        """(<ask>? escrever/adicionar/criar/fazer)? <a>? (nova entrada (de/do/no meu? diário)?
            | entrada de/do/no meu? diário)""",
        """(<ask>? escrever/anotar/registrar/registar algo? no meu? | <ask>? abr[e|a|ir] (o | <my>)?)? diário
            | <ask> (escrever sobre | te? contar) <my> dia""",
    ),
    Meaning.TIME: (
        "que hora[|s] é/são (aqui | para mim)? | <show>? (as horas | a? hora atual/certa)",
        """que dia/data é hoje | (em/a que dia | a quantos) estamos hoje? | <show>? <my> fuso horário?
            | em que fuso horário? eu? estou | <show>? (<my> | <the>)? horas/horário de silêncio""",
    ),
    Meaning.EXPORT: (
        """<ask>? export[a|e|ar] (<my_data> | <my> livro)?
            | <ask>? baix[a|e|ar]/descarreg[a|ar] (<my_data> | <my> livro)
            | como eu? exporto/baixo <my_data>""",
        """(<show> | <ask>? fazer/faz/faça)? (<a> | o)? (cópia de segurança | backup/exportação/download)
            (de/dos/das/do <my_data>)? | (me? dá/dê me? | <send> | <want>) <my> dados/livro
            | <send> <my> diário""",
    ),
    Meaning.PRIVACY: (
        """(<the> | <my>)? (política de)? privacidade | isso/isto? é <safe> %
            | (são/estão/é/está <my_data> | <my_data> são/estão/é/está/ficam) <safe> %""",
        """(quem mais? (é que)? (pode/consegue ler/ver | lê/vê)
            | (mais? alguém mais? | você)? pode/consegue ler/ver
            | você lê | lês) (<my_data> | isso/isto)""",
        """onde/como (é que)? (ficam guardad[os|as]? | são guardad[os|as] | você? guarda[|s]) <my_data>
            | o que (acontece | você faz | fazes) com <my_data>""",
    ),
    Meaning.BACK: (
        "eu? já? (voltei/regressei/voltamos | estou/estamos de volta) (de/das/da férias/viagem)?",
        """<ask>? retom[a|e|ar]/reativ[a|e|ar] ((<my> | <the>)? <mail>)?
            | <ask>? (tir[a|e|ar]/termin[a|e|ar]) a pausa
            | (volt[a|e] a | já? pode voltar a) me? enviar/mandar me? ((<my> | <the>)? <mail>)?""",
    ),
    Meaning.HOUR: (
        "(<send> | <want>) (<my> | <the>)? <letters> sempre? às/à/pelas? {<clock>}",
        """<ask>? (mud[a|e|ar]/alter[a|e|ar])? (<my> | <the>)? hora/horário de/da entrega (para as? | às)?
            {<clock>}""",
        "<ask>? mud[a|e|ar]/alter[a|e|ar] (<my> | <the>)? hora/horário (de/da entrega)?",
    ),
    Meaning.BREAK: (
        "não? {agora | hoje (à noite)? | <next> (noite/semana/mês | fim de semana)} não",
        "não {hoje (à noite)? | <next> (noite/semana/mês | fim de semana)}",
        """(não me? envi[e|es|a]/mand[e|es|a]/entregue[|s] | não quero receber
            | par[a|e] de me? enviar/mandar) mais? <mail> {<length>?}""",
        "(não quero mais? | nada de | sem) <letters> {<length>?}",
        "{<length>} não me? envi[e|es|a]/mand[e|es|a] <mail>",
        """(<ask>? paus[a|e|ar]/suspend[e|a|er] ((<my> | <the>)? <mail>)? | par[e|ar] (<my> | <the>) <letters>
            | <want>? uma pausa | não perturb[e|ar] | não me? incomod[e|es|ar]) {<length>?}""",
        """eu? (estou/estarei/estamos/estaremos | vou/vamos estar/ficar)
            (fora/ausente/viajando | de férias/viagem)
            {<length>?}""",
        "eu? vou/vamos (viajar | de férias) {de/do/até/por/durante <date>}",
    ),
    Meaning.REDATE: (
        """<correction>* (é? melhor | eu? (quis/queria dizer | prefiro) | coloc[a|ar]/põe para?
            | mud[a|e|ar]/alter[a|e|ar]/troc[a|ar]/adi[a|e|ar] (a data)? para) {<date>}""",
        """<correction>* (<ask>? mud[a|e|ar]/alter[a|e|ar]/troc[a|ar] a? data | outra data
            | a? data está? errada)""",
        "não , {em/daqui/dentro/no/na <date>}",
    ),
    Meaning.BIRTHDAY: (
        """(<my>? (aniversário | data de nascimento) é? | eu? nasci | eu? faço anos/aniversário) em/a/no? dia?
            {(<number> | primeiro) de? (<month> (de? #)? | # #) | #}""",
    ),
    Meaning.PLACE: (
        """(eu? (agora/já)? (estou/estamos/moro/moramos/vivo/vivemos)
            (agora/aqui/morando | a viver/morar | de volta/férias)* em/no/na/nos
            | acabei/acabamos de (chegar/pousar/aterrar/aterrissar) a/ao/em/no/na
            | já? cheguei/chegamos/pousei/aterrei a/ao/em/no/na
            | eu? me/nos? mudei/mudamos me/nos? para <the>? | de volta a/ao/em) {<place>} <stay>*""",
        """(<ask>? mud[a|e|ar]/alter[a|e|ar] (<my> | o)? fuso horário? para | <my> novo? fuso horário? é
            | fuso horário de/do?) {_ _? _?}""",
    ),
    Meaning.LATEST_ENTRIES: (
        "(<show> | <ask>? ler) <my> diário/entradas | <show>? (<my> | <the>)? última[|s] entrada[|s]",
    ),
    Meaning.RECALL: (
        """(o? que (é que)? (eu? escrevi/disse/anotei | você? sabe) | eu? já? escrevi (algo | alguma coisa))
            sobre {_+}""",
        """(<ask>? procur[a|e|ar]/busc[a|ar]/busque/pesquis[a|e|ar] no meu? diário por/sobre?
            | <show> (<my> | <the>)? entradas sobre/com) {_+}""",
        """procur[a|e|ar]/busc[a|ar]/busque/pesquis[a|e|ar] por/sobre?
            !(<a> | <the> | se/te/por/sobre/sempre/ajuda/ser/em/no/na) {_ _?} (no meu? diário)?""",
        """(quando/onde/aonde/quem/como/qual | o? que | com quem | em? que _ | quantas vezes) (é/foi que)?
            (eu/nós/me/nos/se | a gente | <the> _ _?)* <did> !(_* <musing>) _* %""",
        "(onde | com quem) (é/foi que)? eu/nós? <did> !(_* (, _ | <musing>)) _ _? _? _? _?",
        "(eu? já | alguma vez eu?) <did> _+ %",
        """me? mostr[a|e] me? <the>? (# de? <month> (de? #)? | <month> de? # | ontem
            | semana/mês/ano passad[o|a]) | hoje há (<a> | <number>) <unit> atrás? | neste dia""",
    ),
}


BREAK_LENGTHS: Rules[str] = (
    ("", ("por? agora | por enquanto | por/durante? (um tempo | uns tempos)",)),
    ("tonight", ("por? (hoje à | esta/essa/nesta) noite",)),
    ("today", ("por? hoje | pelo/o resto do dia",)),
    ("this week", ("por/durante? esta/essa/nesta/nessa semana | pelo/o resto da semana",)),
    ("this weekend", ("por/durante? este/esse/neste/nesse/no/o fim de semana",)),
    ("this month", ("por/durante? este/esse/neste/nesse mês | pelo/o resto do mês",)),
)

RECALL_TRIGGER = """, e? (você? se? lembra | lembras te?) do/da/daquel[e|a]/quando _+ %
    | ^ (você se? lembra | lembras te) (de/do/da/daquel[e|a]/quando) | ^ lembra quando
    | ^ quando (é que)? foi a última/primeira vez | ^ aquela vez em? que"""
