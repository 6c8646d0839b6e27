"""Plain words in Portuguese. `language.requests.language` describes the sections and the patterns."""

from timecapsule.language.pt import asking
from timecapsule.language.requests.language import LetterPatterns, Spellings, gather_tables, rule, short_forms
from timecapsule.language.requests.meanings import DraftWord, InterviewWord, Meaning

_SHORT_FORMS = """
    pf pfv pfvr pff sff porfavor plis pls =; vc cê = você; q = que; oq = o que; pq = porque; qdo qnd = quando;
    pra = para; pro = para o; pras = para as; tô tou = estou; tá = está; ñ n naum = não; hj = hoje;
    tb tbm = também; td = tudo; obg brigado brigada obrigada = obrigado; vlw = valeu; blz = beleza;
    oie oii = oi; okay oki = ok; niver = aniversário; cmg = comigo; msg = mensagem; fds = fim de semana;
    podes = pode; sabes = sabe; consegues = consegue; tens = tem;
    vamo vms = vamos; kd = cadê; qto qnt qnto = quanto; qm = quem; cm = como; dps = depois; agr = agora;
    mto mt = muito; nd = nada; eh = é; qro kero = quero; vcs = você; msgs = mensagens; amn = amanhã;
    vdd = verdade
"""
_CORRECTED = """
    ajuda aniversário calendário cancelar cápsula cápsulas desfazer entrevista exportar obrigado privacidade
"""
_REAL_WORDS = "ajudo ajudas ajudam aguda entrevisto entrevistas entrevistar abrigado obrigados"

SPELLINGS = Spellings(
    short_forms=short_forms(_SHORT_FORMS),
    corrected=frozenset(_CORRECTED.split()),
    real_words=frozenset(_REAL_WORDS.split()),
    abbreviations=frozenset({"jan", "fev", "abr", "jun", "jul", "ago", "set", "out", "nov", "p"}),
)

# "Me" stands before a verb in Brazil, and after it in Portugal.
PHRASES = {
    **asking.PHRASES,
    # Around a request.
    "greeting": """olá|oi|opa|alô|boas|ei | bom dia | boa tarde | e aí | tudo bem|bom % | como vai
        | você? está|estás aí | tem|está alguém aí""",
    "courtesy": "ok|obrigado|hum|hmm|ah|oh|bot|desculp[a|e] | por favor | se faz favor | muito obrigado",
    "opening": """<greeting> | <courtesy> | bom|bem|então|e|olha|agora|aí|cara|mano|véi|pô|ô|tipo|beleza|vai
        | vamos|bora lá | sim , | uma dúvida|pergunta | querido bot""",
    "closing": """obrigado|bot|agora|ok|aí|então|logo|vai|né|hein|cara|mano|valeu | por favor | se faz favor
        | de novo | outra vez | para mim""",
    "correction": "não|ops|opa|ups|espera|peraí|desculpa",
    "want": "eu? (quero|queria|prefiro | preciso de? | gostaria|gostava de)",
    "ask": """você? pode|poderia|podia|consegue | eu? posso | podemos|vamos|bora | <want> (que você? me)?
        | dá para | tem como | bora lá | como (é que)? (eu? posso | eu? faço para) | deixa eu|me""",
    "a_year": "# | ano passado | este|deste|desse ano",
    "show": """me? mostr[a|e|ar]|dá|dê|diz|diga me|aí? | ver | <want> | <ask> me? ver|mostrar|dar|dizer me?
        | qual|quais é|são? | cadê""",
    "send": "me? envi[a|e]|mand[a|e]|entreg[a|ue] me? | <ask> me? enviar|mandar|entregar|receber me?",
    "delete": "<ask>? apag[a|ue|ar]|exclu[i|a|ir]|delet[a|e|ar]|elimin[a|e|ar] | como eu? apago|excluo",
    # What the bot keeps.
    "the": "o|a|os|as",
    "my": "<the>? meu|minha|meus|minhas",
    "a": "um|uma",
    "letter": "carta | cápsula (do tempo)?",
    "letters": "cartas|entregas|mensagens | cápsulas (do tempo)?",
    "mail": "<letters> | <letter> | notificações|lembretes|envios|avisos|nada|tudo",
    "that_letter": "(<my> | <the> | essa|esta) última|primeira? <letter>",
    "this_draft": "isso|isto | <the>? (rascunho | <letter>)",
    "waiting": """selad[a|as|o]|lacrad[a|as|o]|pendente[|s]|agendad[a|as|o]|guardad[a|as|o] | me? esperando
        | à minha? espera | a caminho | por abrir|chegar | para chegar""",
    "returned": "abert[a|as]|entregue[|s]|recebid[a|as]",
    "safe": "segur[o|a|os|as]|privad[o|a|os|as]|criptografad[o|a|os|as]|encriptad[o|a|os|as]|confidencial",
    "future_self": """(<my> | <the>)? (eu (do futuro | futuro|futura) | futuro|futura eu)
        | mim mesmo|mesma|próprio|própria? (no futuro)? | o futuro""",
    "interview": "(<the> | <a> | <my> | outra)? nova? entrevista anual? | as dez|# perguntas",
    "my_data": """(todo[|s]|todas)? <my> (dados|entradas|textos|coisas|diário|informações | <letters>) | tudo
        | tudo? o? que eu? escrevi|escrevo""",
    # Dates and times. The date reader decides what they mean.
    "number": """# | dois|duas|três|quatro|cinco|seis|sete|oito|nove|dez|onze|doze|treze|catorze
        | quinze|dezoito
        | vinte|trinta|quarenta|cinquenta|sessenta|cem|mil""",
    "unit": "minuto[|s]|hora[|s]|dia[|s]|semana[|s]|mês|meses|ano[|s]|década[|s]",
    "month": "<month_name> | jan|fev|abr|jun|jul|ago|set|out|nov|dez",
    "named_day": """segunda|terça|quarta|quinta|sexta feira?
        | sábado|domingo|hoje|amanhã|natal|páscoa|réveillon
        | carnaval|halloween|aniversário|primavera|verão|outono|inverno | ano novo""",
    "part_of_day": "madrugada|manhã|tarde|noite|cedo | meio dia | meia noite",
    "date_core": "<number> | <unit> | <month> | <named_day> | <part_of_day>",
    "next": "próxim[o|a|os|as]|este|esta|esse|essa|neste|nesta|nesse|nessa",
    "date_link": """em|no|na|nos|nas|daqui|dentro|de|do|da|ao|para|por|pel[o|a|os|as]|desde|até|durante|e|meio
        | meia|fim|final|início|resto|depois|partir|primeiro|último|todo[|s] | que vem
        | quando eu? fizer|completar | <the> | <a> | <my> | <next>""",
    "date": "<date_link>* <date_core> (<date_link> | <date_core>)*",
    "clock": """(<number> | uma) h|hora[|s]? (e (meia | <number>))? (da <part_of_day>)?
        | de|pela|à|ao <part_of_day>""",
    "length": """<date> | por|durante? (um tempo | uns tempos) | por enquanto|agora | até segunda|nova ordem
        | até eu voltar|avisar|dizer""",
    # Words that follow "estou em" and name no place.
    "no_place": """<a> | meu|minha|seu|sua|casa|paz|choque|crise|terapia|aula|aulas|dúvida|perigo|forma|cama
        | pausa|luto|pânico|reunião|tratamento|apuros|pijama|modo|dívida|dia|pé|baixo|contato|greve|obras
        | trabalho|escritório|academia|ginásio|hospital|médico|trem|comboio|metro|ônibus|autocarro|carro|avião
        | banheiro|banho|cozinha|rua|praia|escola|faculdade|parque|cinema|céu|nuvens|luta|fila|trânsito|sofá
        | limite|ponto|fundo|meio|fim|final|caminho|mesma|mesmo|melhor|pior|bom|boa|outro|outra|lua
        | mercado|quarto
        | sala|igreja|festa|correria|espera|busca|fase|e|mas|com|por|para|sem|que|agora|hoje|até|férias""",
    "place_word": "!(<no_place> | #) _",
    "place": "<place_word> <place_word>? <place_word>? <place_word>?",
    "stay": "agora|hoje | por|até|desde|durante <date> | esta|essa semana | de férias | a trabalho",
    "musing": "errado $ | mal $ | para merecer | você|tu|te|teu|tua|seu|sua | o tempo $ | comigo $",
    # Verbs in the past. They are listed, since a pattern cannot ask for an ending.
    "did": """foi|fui|fomos|foram|era|estive|estivemos|esteve|estava|estávamos|fiz|fizemos|fez|tive
        | tivemos|teve
        | vi|vimos|disse|veio|vieram|conheci|conhecemos|comi|comemos|jantei|jantamos|almocei|almoçamos|comprei
        | compramos|comprou|comecei|começou|começamos|terminei|terminou|visitei|visitamos|viajei|viajamos
        | escrevi|li|nasceu|morreu|aconteceu|mudei|mudamos|mudou|casei|casou|casamos|casaram|deixei|parei
        | voltei|voltamos|cheguei|chegou|chegamos|senti|sentia|pediu|deu|ganhei|perdi|encontrei|adotamos
        | chamava|aprendi|decidi|provei|falei|falou|corri|passei|passamos|morava|pensava|consegui|assisti""",
    # For the calendar, working out a date and the settings.
    "when_to_leave": """(quando | a? que horas) (é que)? eu?
        ((tenho|temos que|de | devo|devemos | preciso de?) sair
        | saio) (de casa)? hoje|amanhã?""",
    "each_evening": "toda noite | todo dia | todas as noites | todos os dias | diariamente",
    "a_calendar": "(<my> | <the> | <a>)? google? calendário|agenda|calendar (do google|outlook|icloud)?",
    "ask_me": "me pergunt[a|e] | pergunt[a|e] me | <ask> me? perguntar|pergunte me?",
    "my_day": "(sobre | pelo) <my> dia | como foi|correu (<my> | o) dia",
}

RULES = (
    rule(
        Meaning.YES,
        "(sim|claro|bora|vamos|quero | claro que sim | com certeza | pode ser | vamos lá | por que não)+",
    ),
    rule(
        Meaning.NO,
        "não+ | não? (é? melhor | ainda) não | não? talvez (depois | mais tarde) | de jeito nenhum",
    ),
    rule(
        Meaning.HELP,
        """<greeting>+ | <show>? <the>? ajuda|menu|comandos|instruções|opções | me? ajud[a|e] me?
            | <ask> me? ajudar me?""",
        """o? que (é que)? (você|tu|eu|isso|isto | este|esse|o bot)?
            ((pode|sabe|consegue|posso) fazer aqui? | faz[|es])""",
        """quem (é você | és tu?) | o que é (isso|isto|você | este|esse bot)
            | para que serve[|s] (isso|isto | este|esse bot)?""",
        """como (é que)? (você|isso|isto? funciona[|s] (isso|isto aqui? | este|esse|o bot|negócio|trem)?
            | se? usa isso|isto? | eu? uso|começo isso|isto?) | (que
            | quais são? os?) comandos (existem|há|tem)?""",
        "me? explic[a|ar] me? como funciona | sou novo|nova aqui",
    ),
    rule(
        Meaning.THANKS,
        """(ok|beleza|ótimo|perfeito|legal|fixe|show|entendi|entendido|certo|combinado
            | obrigado|valeu|tchau|adeus | muito obrigado|bem|bom | está bem|bom | boa noite
            | até logo|mais|breve|já)+""",
    ),
    rule(
        Meaning.FORGET,
        """<delete> ((todos|toda[|s])? <my> conta|dados|perfil|informações | tudo (sobre mim)?)
            | me esque[ça|ce] | esque[ça|ce] me | esque[ça|ce] tudo sobre mim""",
    ),
    rule(
        Meaning.UNDO,
        "<correction>* (<ask>? desfaz[|er]|desfaça|anul[a|ar]|cancel[a|e|ar] isso|isto? | ops|ups)",
        "<correction>* <delete> (isso|isto | (essa|esta | a última?) (<letter> | entrada) | a última)",
        "<correction>* (me enganei | enganei me | foi (engano | sem querer) | mudei de ideia[|s])",
    ),
    *asking.RULES,
    rule(
        Meaning.PEEK,
        """(me? mostr[a|e] me? | abr[e|a|ir]|leia | <ask> ver|ler|abrir) <that_letter> <waiting>?
            (já|antes | antes da hora | antes do tempo)?""",
        """o? que (é que)? (diz | (tem|há|está escrito?) na|em) (<that_letter> | <letter>)
            | o que (é que)? eu? escrevi (na (<that_letter> | <letter>))? | <ask>? espiar|espreitar""",
    ),
    rule(
        Meaning.LIST,
        """<show>? (<the> | <my>)? lista (de|das minhas? <letters>)? | listar
            | (<show> | list[a|e|ar])? todas? (<my> | <the>)? (cartas | cápsulas (do tempo)?) <waiting>*""",
        """(o? que | que|quais|quantas <letters>) (é que)? eu? (há|tem|tenho|está|estão) <waiting>
            | que|quais|quantas <letters> (é que)? eu? tenho""",
        "eu? tenho|tem|há (alguma <letter> | <letters>) <waiting>? %",
        """quando (é que)? (chega[|m]|volta[|m]|abre[|m] | vai chegar) (<my> | <the>) próxima?
            (<letter> | <letters> | entrega)""",
        """<ask> (adiar|renomear|editar) (<that_letter> | <a> <letter>)
            | (<ask> apagar|excluir|eliminar | como eu? apago|excluo) <a> <letter>""",
        "onde (estão|ficam | eu? vejo|encontro|acho) <my> <letters>",
    ),
    rule(
        Meaning.OPENED,
        """<show>? todas? (<my> | <the>)? <letters> (já? <returned> | antigas|anteriores
            | que eu? já? chegaram|recebi|abri)""",
        "(o que | que|quais <letters>) (é que)? eu? já chegou|chegaram|recebi|abri",
    ),
    rule(
        Meaning.WRITE,
        """(<ask>? (escrev[er|e|a]|cri[ar|a|e]|fazer|selar|começar|enviar|mandar) | <want>)?
            (<a> | outra)? nova? <letter> nova? (para|ao <future_self>)?""",
        """<ask>? (escrever|enviar|mandar|deixar) (algo | <a> mensagem|recado|nota)? para|ao <future_self>
            | <ask> escrever|selar (algo | uma coisa) | como eu? escrevo|crio|faço <a> <letter>""",
    ),
    rule(
        Meaning.INTERVIEW,
        """(<ask>? (começ[ar|a]|comece|inici[ar|a|e]|faz[|er]|retom[ar|a|e] | continu[ar|a|e] com?) | <want>)?
            <interview>""",
        """me entrevist[a|e] | entrevist[a|e] me | <ask> me? entrevistar|entreviste me?
            | me? faz|faça me? (as | umas|algumas)? dez? perguntas""",
    ),
    rule(
        Meaning.DIARY,
        """(<ask>? escrever|adicionar|criar|fazer)? <a>? (nova entrada (de|do|no meu? diário)?
            | entrada de|do|no meu? diário)""",
        """(<ask>? escrever|anotar|registrar|registar algo? no meu? | <ask>? abr[e|a|ir] (o | <my>)?)? diário
            | <ask> (escrever sobre | te? contar) <my> dia""",
    ),
    rule(
        Meaning.TIME,
        "que hora[|s] é|são (aqui | para mim)? | <show>? (as horas | a? hora atual|certa)",
        """que dia|data é hoje | (em|a que dia | a quantos) estamos hoje? | <show>? <my> fuso horário?
            | em que fuso horário? eu? estou | <show>? (<my> | <the>)? horas|horário de silêncio""",
    ),
    rule(
        Meaning.EXPORT,
        """<ask>? export[a|e|ar] (<my_data> | <my> livro)?
            | <ask>? baix[a|e|ar]|descarreg[a|ar] (<my_data> | <my> livro)
            | como eu? exporto|baixo <my_data>""",
        """(<show> | <ask>? fazer|faz|faça)? (<a> | o)? (cópia de segurança | backup|exportação|download)
            (de|dos|das|do <my_data>)? | (me? dá|dê me? | <send> | <want>) <my> dados|livro
            | <send> <my> diário""",
    ),
    rule(
        Meaning.PRIVACY,
        """(<the> | <my>)? (política de)? privacidade | isso|isto? é <safe> %
            | (são|estão|é|está <my_data> | <my_data> são|estão|é|está|ficam) <safe> %""",
        """(quem mais? (é que)? (pode|consegue ler|ver | lê|vê)
            | (mais? alguém mais? | você)? pode|consegue ler|ver
            | você|alguém mais? lê|vê | lês) (<my_data> | isso|isto)""",
        """onde|como (é que)? (ficam guardad[os|as]? | são guardad[os|as] | você? guarda[|s]) <my_data>
            | o que (acontece | você faz | fazes) com <my_data>""",
    ),
    rule(
        Meaning.LEAVE,
        "<when_to_leave>",
        "<when_to_leave> para (chegar|ir a|ao|no|na|para)? (<my> | <the>)? {_ _? _?}",
    ),
    rule(
        Meaning.CALENDAR,
        "<show>? <a_calendar>",
        """<ask>? (conect[a|e|ar]|lig[a|ar]|vincul[a|e|ar]|sincroniz[a|e|ar]|adicion[a|e|ar]|desconect[a|e|ar]
            | deslig[a|ar]|remov[e|a|er]) <a_calendar>""",
    ),
    rule(
        Meaning.SHOW_BIRTHDAY,
        """(quando|qual é | que dia é | você? sabe (quando é)?
            | <ask>? esque[ce|ça|cer]|apag[a|ue|ar]|mud[a|e|ar])
            <my> (aniversário | data de nascimento) | quando (é que)? eu? faço anos|aniversário""",
    ),
    rule(
        Meaning.WORK_OUT_DATE,
        "em|a? que dia|data (da semana)? (é|será|cai|calha | vai ser|cair) !(hoje $ | <my>) {<date>}",
        "(quanto tempo? | quantos|quantas dias|semanas|meses) falta[|m] para|até {<date>}",
        "quando é|cai|calha {<the>? páscoa|natal (de|em? # | no|do? ano que vem)?}",
    ),
    rule(
        Meaning.IMPORT,
        """<ask>? import[a|e|ar] (<my> | <the> | <a>) antigo? diário|entradas|notas antigo|antigas?
            (de|do _ _?)?""",
        "<ask>? importar diário|entradas? (de|do _ _?)?",
    ),
    rule(
        Meaning.DAILY,
        """(<ask_me> | <remind_me>) (<each_evening> | <my_day> | de escrever no _? diário)+ às|à {<clock>}
            <each_evening>?""",
        "<ask_me> (<each_evening> <my_day>? | <my_day> <each_evening>)",
        """<remind_me> (<each_evening> de escrever (no _? diário)?
            | de escrever (no _? diário)? <each_evening>)""",
        "<ask>? ativ[a|e|ar]? <the>? (pergunta diária | lembrete diário)",
        """<ask>? mud[a|e|ar]|alter[a|e|ar]|pass[a|e|ar] <the> pergunta (diária | da noite) para às?
            {<clock>}""",
        "(melhor (<ask_me> | me perguntar) | prefiro que você? <ask_me>) às|à {<clock>}",
    ),
    rule(
        Meaning.LANGUAGE,
        """(<ask> | você)? (fal[a|e|as|ar]|respond[e|a|er]|escrev[e|a|er] comigo? em?
            | mud[a|e|ar]|troc[a|ar] (<the>? idioma|língua)? para o?) {<language_name>}""",
        "em {<language_name>}",
        "<ask>? (mud[a|e|ar]|troc[a|ar]|alter[a|e|ar] de|o|a?)? idioma|língua | outro idioma | outra língua",
    ),
    rule(
        Meaning.KNOCK,
        """(<ask_me> | me? avis[a|e] me? | <ask> me? avisar me?)
            (antes|primeiro | antes de me? enviar|mandar|entregar _? _? _?)""",
        "<ask>? bat[e|a|er] (à|na porta antes|primeiro? | antes|primeiro | antes de enviar|entregar _? _?)",
    ),
    rule(
        Meaning.QUESTIONS,
        "<show>? <my> próprias? perguntas (da entrevista)?",
        """<ask>? (adicion[a|e|ar]|acrescent[a|e|ar]|remov[e|a|er]|apag[a|ar]) <a>? nova? pergunta nova?
            | <ask>? mud[a|e|ar]|alter[a|e|ar] (<my> | as) perguntas""",
    ),
    rule(
        Meaning.COMPARE,
        "<ask>? compar[a|e|ar] (<my> | as)? respostas|entrevistas | <ask>? comparar",
        "como (é que)? (<my> respostas mudaram | mudaram <my> respostas)",
    ),
    rule(
        Meaning.LABEL,
        """(cham[a|e] (a|lhe | <that_letter>) de | chama lhe | (dá|dê lhe? | põe|coloca|coloque) o nome de?
            | nomeie|nomear|renomear como|para) {_ _? _? _?}""",
    ),
    rule(
        Meaning.WRITE_BACK,
        "<ask>? responder (a? <that_letter>)? | respond[e|a] a? <that_letter> | <ask>? escrever de volta",
    ),
    rule(
        Meaning.TOGETHER,
        """<want> que (<my> | <the>)? _ (também escrev[a|esse] (uma | <a> <letter>)? (para _)? |
            escrev[a|esse] (uma | <a> <letter>)? (para _)? também)""",
        """(<ask>? cri[ar|a|e]|fazer|começar | <want>)? <a>? <letter> (coletiva|familiar|compartilhada
            | em|de grupo) (para _+)?""",
        """_ _? _? (também pode[|m] escrever (para _ _?)? | pode[|m] escrever (para _ _?)? também) %""",
        """<ask>? convidar _ _? _? para|a escrever _*""",
    ),
    rule(
        Meaning.WRITE_TO,
        """<ask>? (escrev[er|e|a]|cri[ar|a|e]|fazer|deixar) (<a> | outra)? <letter> para|pra|pro|ao|à {_+}""",
        """<a>? <letter> para|pra|pro {_+}""",
        """<ask>? escrever para|pra|pro|ao {_+}""",
        "_* (o? nome dele|dela é | se chama) {_} _* <want> escrever para ele|ela também?",
    ),
    rule(
        Meaning.BACK,
        "eu? já? (voltei|regressei|voltamos | estou|estamos de volta) (de|das|da férias|viagem)?",
        """<ask>? retom[a|e|ar]|reativ[a|e|ar] ((<my> | <the>)? <mail>)?
            | <ask>? (tir[a|e|ar]|termin[a|e|ar]) a pausa
            | (volt[a|e] a | já? pode voltar a) me? enviar|mandar me? ((<my> | <the>)? <mail>)?""",
    ),
    rule(
        Meaning.HOUR,
        "(<send> | <want>) (<my> | <the>)? <letters> sempre? às|à|pelas? {<clock>}",
        """<ask>? (mud[a|e|ar]|alter[a|e|ar])? (<my> | <the>)? hora|horário de|da entrega (para as? | às)?
            {<clock>}""",
        "<ask>? mud[a|e|ar]|alter[a|e|ar] (<my> | <the>)? hora|horário (de|da entrega)?",
        "(<my> | <the>) <letters> podem chegar|vir às|à|de|pela? {<clock>}",
    ),
    rule(
        Meaning.BREAK,
        "não me escrev[a|e]|cham[a|e]|perturb[a|e] {<length>}",
        "{<length>} não me escrev[a|e]|cham[a|e]|incomod[a|e]",
        "não? {agora | hoje (à noite)? | <next> (noite|semana|mês | fim de semana)} não",
        "não {hoje (à noite)? | <next> (noite|semana|mês | fim de semana)}",
        """(não me? envi[e|es|a]|mand[e|es|a]|entregue[|s] | não quero receber
            | par[a|e] de me? enviar|mandar) mais? <mail> {<length>?}""",
        "(não quero mais? | nada de | sem) <letters> {<length>?}",
        "{<length>} não me? envi[e|es|a]|mand[e|es|a] <mail>",
        """(<ask>? paus[a|e|ar]|suspend[e|a|er] ((<my> | <the>)? <mail>)? | par[e|ar] (<my> | <the>) <letters>
            | <want>? uma pausa | não perturb[e|ar] | não me? incomod[e|es|ar]) {<length>?}""",
        """eu? (estou|estarei|estamos|estaremos | vou|vamos estar|ficar)
            (fora|ausente|viajando | de férias|viagem)
            {<length>?}""",
        "eu? vou|vamos (viajar | de férias) {de|do|até|por|durante <date>}",
    ),
    rule(
        Meaning.REDATE,
        """<correction>* (é? melhor | eu? (quis|queria dizer | prefiro) | coloc[a|ar]|põe para?
            | mud[a|e|ar]|alter[a|e|ar]|troc[a|ar]|adi[a|e|ar] (a data)? para) {<date>}""",
        """<correction>* (<ask>? mud[a|e|ar]|alter[a|e|ar]|troc[a|ar] a? data | outra data
            | a? data está? errada)""",
        "não , {em|daqui|dentro|no|na <date>}",
        "<correction>* (na verdade)? eu? prefiro que _? _? chegue|receba|recebam (essa|ela|isso)? {<date>}",
    ),
    rule(
        Meaning.BIRTHDAY,
        """(<my>? (aniversário | data de nascimento) é? | eu? nasci | eu? faço anos|aniversário) em|a|no? dia?
            {(<number> | primeiro) de? (<month> (de? #)? | # #) | #}""",
    ),
    rule(
        Meaning.PLACE,
        "não estou|estamos em|no|na {<place>}",
        "(estou|estamos|moro em|no | <my> fuso horário? é) {utc|gmt #}",
        """(eu? (agora|já)? (estou|estamos|moro|moramos|vivo|vivemos)
            (agora|aqui|morando | a viver|morar | de volta|férias)* em|no|na|nos
            | acabei|acabamos de (chegar|pousar|aterrar|aterrissar) a|ao|em|no|na
            | já? cheguei|chegamos|pousei|aterrei a|ao|em|no|na
            | eu? me|nos? mudei|mudamos me|nos? para <the>? | de volta a|ao|em) {<place>} <stay>*""",
        """(<ask>? mud[a|e|ar]|alter[a|e|ar] (<my> | o)? fuso horário? para | <my> novo? fuso horário? é
            | fuso horário de|do?) {_ _? _?}""",
    ),
    rule(
        Meaning.LATEST_ENTRIES,
        "(<show> | <ask>? ler) <my> diário|entradas | <show>? (<my> | <the>)? última[|s] entrada[|s]",
    ),
    rule(
        Meaning.RECALL,
        """(o? que (é que)? (eu? escrevi|disse|anotei | você? sabe) | eu? já? escrevi (algo | alguma coisa))
            sobre {_+}""",
        """(<ask>? procur[a|e|ar]|busc[a|ar]|busque|pesquis[a|e|ar] no meu? diário por|sobre?
            | <show> (<my> | <the>)? entradas sobre|com) {_+}""",
        """procur[a|e|ar]|busc[a|ar]|busque|pesquis[a|e|ar] por|sobre?
            !(<a> | <the> | se|te|por|sobre|sempre|ajuda|ser|em|no|na) {_ _?} (no meu? diário)?""",
        """(quando|onde|aonde|quem|como|qual | o? que | com quem | em? que _ | quantas vezes) (é|foi que)?
            (eu|nós|me|nos|se | a gente | <the> _ _?)* <did> !(_* <musing>) _* %""",
        "(onde | com quem) (é|foi que)? eu|nós? <did> !(_* (, _ | <musing>)) _ _? _? _? _?",
        "(eu? já | alguma vez eu?) <did> _+ %",
        """me? mostr[a|e] me? <the>? (# de? <month> (de? #)? | <month> de? # | ontem
            | semana|mês|ano passad[o|a]) | hoje há (<a> | <number>) <unit> atrás? | neste dia""",
    ),
)

LEAD_RULES = (
    rule(Meaning.POSTSCRIPT, "(pós escrito | post scriptum) ."),
    rule(Meaning.QUESTIONS, "(adicion[a|e|ar]|acrescent[a|e|ar] uma|a|esta? pergunta | nova pergunta) . !$"),
)

BREAK_LENGTHS = (
    rule("", "por? agora | por enquanto | por|durante? (um tempo | uns tempos)"),
    rule("tonight", "por? (hoje à | esta|essa|nesta) noite"),
    rule("today", "por? hoje | pelo|o resto do dia"),
    rule("this week", "por|durante? esta|essa|nesta|nessa semana | pelo|o resto da semana"),
    rule("this weekend", "por|durante? este|esse|neste|nesse|no|o fim de semana"),
    rule("this month", "por|durante? este|esse|neste|nesse mês | pelo|o resto do mês"),
)

RECALL_TRIGGER = """, e? (você? se? lembra | lembras te?) do|da|daquel[e|a]|quando _+ %
    | ^ (você se? lembra | lembras te) (de|do|da|daquel[e|a]|quando) | ^ lembra quando
    | ^ quando (é que)? foi a última|primeira vez | ^ aquela vez em? que"""

DRAFT_RULES = (
    rule(
        DraftWord.DONE,
        """(já? (pronto|feito|terminei|acabei | está pronto|pronta|feito) | já está | é (só? isso|isto | tudo)
        | só isso | isso é tudo | mais nada | <ask>? (selar|sel[a|e]|lacr[a|e|ar]|enviar)
        (<the> <letter>)?)+""",
    ),
    rule(
        DraftWord.CANCEL,
        """(esquece|esqueça isso? | deixa (para lá | estar)
            | <ask>? cancel[a|e|ar]|descart[a|e|ar] <this_draft>?
        | <delete> <this_draft>)+""",
    ),
)

INTERVIEW_RULES = (
    rule(
        InterviewWord.SKIP,
        """(<ask>? pul[a|e|ar]|salt[a|e|ar] (a|esta|essa pergunta? | pergunta)? | passo|passa|passar
        | (passa[|r] para|à)? a? (próxima|seguinte pergunta? | pergunta seguinte) | outra pergunta)+""",
    ),
    rule(InterviewWord.BACK, "volt[a|e|ar] atrás? | (volt[a|e|ar] para?)? a? pergunta? anterior"),
    rule(
        InterviewWord.PAUSE,
        """(pausa|pausar|parar|pare|para|chega|depois|cancelar | agora não | mais tarde
            | <ask>? fazer uma pausa
        | <ask>? paus[a|e|ar]|par[a|e|ar]|cancel[a|e|ar] a entrevista | <ask> parar
        | (continuo|continuamos | <ask> continuar) (depois|amanhã | mais tarde)
        | depois|amanhã eu? continuo|continuamos)+""",
    ),
    rule(
        InterviewWord.GREETING,
        "<greeting>+ | <greeting>? (voltei | onde (é que)? paramos|estávamos|íamos|ficamos)",
    ),
)

LETTER_PHRASES = {
    "lead_in": "(, | e|mas) (<opening> | <ask>)*",
    "remind_me": "me lembr[a|e|ar] | lembr[a|e|ar] me",
    "this_letter": "isto|isso | esta|essa|a carta|mensagem|cápsula|nota",
    "at_date": """!(!(em|daqui|dentro|no|na|a|às|dia|amanhã|depois|hoje|todo|todos|neste|nesta|semana|mês|ano
        | quando eu? fizer|completar))""",
    "date_part": "<date_core> | <date_link> | ou|talvez|aproximadamente | mais ou menos",
    "clause_start": """que !(vem) | se|como|disso|disto|porque|sobre | o que | por favor
        | de|do|da|para !(<date_core> | <date_link>)""",
}

LETTERS = LetterPatterns(
    around_date=(
        ("<lead_in> (<remind_me> | <ask_me> | me avis[a|e] | avis[a|e] me) disso|disto? <at_date>", ""),
        (
            """<lead_in> me? (envi[a|e|ar]|mand[a|e|ar]|mostr[a|e]|devolv[e|a]|abr[a|e|ir]|leia|ler) me?
                <this_letter> só|apenas? <at_date>""",
            "",
        ),
        ("<lead_in> para|só? abrir|abra só|apenas|somente? !(a) <at_date>", ""),
        ("<lead_in> não abr[ir|a|as]|ler|leia[|s] <this_letter>? (até | antes de|do|da)", ""),
        ("^ <opening>* (carta|mensagem|nota)? para|ao <future_self> <at_date>", ", _"),
    ),
    date_core="<date_core>",
    after_date=". | , !<date_part> | <clause_start>",
)

# A negation stands before the verb, so the word before a statement must not be one.
DESPAIR_PHRASES = {
    "stress": """eu|só|já|mesmo|realmente|simplesmente|hoje|agora|sempre|muito|muita|tanta|apenas
        | de verdade | a sério | às vezes | de novo | ontem""",
    # Spanish shares many of these words, so its negations count too.
    "states": "(, | !(não|nem|nunca|jamais|me|se|no|ni|jamás) _) <stress>*",
    "intends": """quero|queria|desejo|preciso|vou|pretendo|decidi|tentei|prefiro|preferia | apetece me
        | gostaria|gostava de | (tenho|sinto | estou com) <stress>* vontade de | tudo o? que eu? quero é
        | (penso|pensei | estou|ando (pensando | a pensar) | tenho pensado) <stress>* em|no""",
    "pills": """(todos os meus? | um vidro|frasco|monte|punhado inteiro? de | uma caixa|cartela inteira? de
        | demasiados) remédio|remédios|comprimidos !(!, (de|da|do|hoje|como|com|que|na|no) !(uma|dormir))
        | uma overdose !de""",
    "deadly_place": """(da|do | de um|uma | pela) ponte|prédio|janela|varanda|sacada|viaduto|penhasco
        | (na frente | debaixo) (do | de um) trem|comboio|ônibus|carro|metrô|caminhão""",
    "self_harm": """me matar|suicidar|enforcar|automutilar | matar|suicidar|enforcar me
        | (me cortar | cortar me) , | cortar os? meus? pulsos
        | tirar a? minha? própria? vida , | (acabar com | dar|pôr um? fim à|na) a? minha vida
        | estar morto|morta | deixar de viver|existir , | cometer? suicídio
        | (me? jogar|atirar me? | pular|saltar) <deadly_place> | tomar|engolir <pills>
        | dormir e (não|nunca mais? acordar)""",
    "figure_of_speech": """!, (de|a|em|no|na|com|sem|como|quando|por|assim
        | feliz|velho|velha|tranquilo|tranquila
        | trabalhando|estudando|rindo|sozinho|sozinha | um|algum dia | do que)""",
    "no_figure": "(!<figure_of_speech> | de (verdade | uma? vez) | a sério | com remédios)",
}

DESPAIR = """
    <states> <intends> <stress>* <self_harm> <no_figure>
    | <states> !(vou|preciso) <intends> <stress>* (morrer | me machucar|magoar | magoar me) <no_figure>
    | <states> (morrer | me matar) é tudo? o? que eu? quero | <states> (me mato | mato me) <stress>* ,
    | <states> tomei|engoli (<pills> | _* remédios|comprimidos para (morrer | me matar))
    | não (quero|aguento | tenho mais? (vontade de | motivo|motivos|razão para)) mais?
        (viver|existir | continuar (vivendo | a viver) | estar vivo|viva | acordar nunca? mais) mais? ,
    | (estou cansado|cansada|farto|farta | cansei) de viver ,
    | <states> (tenho tido? | estou com|tendo) pensamentos|ideias suicidas
    | <states> (queria|preferia | quem me dera) (não|nunca ter nascido | ter morrido ,)
    | <states> (me (corto|automutilo) , | tenho me cortado | cortei os? meus? pulsos
        | me cortei|machuquei de propósito | me cortei de novo)
    | minha vida já? não tem|faz mais? sentido , | não vale mais? a pena viver ,
    | estariam|ficariam|estaria|seria|ficaria melhor|melhores
        (sem mim , | se eu (morresse | estivesse morto|morta | não existisse))
"""

TALK = gather_tables(globals())
