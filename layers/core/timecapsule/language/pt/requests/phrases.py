"""The runs of words that rules share. "Me" stands before a verb in Brazil, and after it in Portugal."""

PHRASES = {
    # Around a request.
    "greeting": """olá/oi/opa/alô/boas/ei | bom dia | boa tarde | e aí | tudo bem/bom % | como vai
        | você? está/estás aí | tem/está alguém aí""",
    "courtesy": "ok/obrigado/hum/hmm/ah/oh/bot/desculp[a|e] | por favor | se faz favor | muito obrigado",
    "opening": "<greeting> | <courtesy> | bom/bem/então/e/olha/agora | sim , | querido bot",
    "closing": "obrigado/bot/agora/ok/aí | por favor | se faz favor | de novo | outra vez | para mim",
    "correction": "não/ops/opa/ups/espera/peraí/desculpa",
    "want": "eu? (quero/queria/prefiro | preciso de? | gostaria/gostava de)",
    "ask": """você? pode/poderia/podia/consegue | eu? posso | podemos/vamos/bora | <want> (que você? me)?
        | dá para | como (é que)? (eu? posso | eu? faço para) | deixa eu/me""",
    "show": """me? mostr[a|e|ar]/dá/dê/diz/diga me? | ver | <want> | <ask> me? ver/mostrar/dar/dizer me?
        | qual/quais é/são? | cadê""",
    "send": "me? envi[a|e]/mand[a|e]/entreg[a|ue] me? | <ask> me? enviar/mandar/entregar/receber me?",
    "delete": "<ask>? apag[a|ue|ar]/exclu[i|a|ir]/delet[a|e|ar]/elimin[a|e|ar] | como eu? apago/excluo",
    # What the bot keeps.
    "the": "o/a/os/as",
    "my": "<the>? meu/minha/meus/minhas",
    "a": "um/uma",
    "letter": "carta | cápsula (do tempo)?",
    "letters": "cartas/entregas/mensagens | cápsulas (do tempo)?",
    "mail": "<letters> | <letter> | notificações/lembretes/envios/avisos/nada/tudo",
    "that_letter": "(<my> | <the> | essa/esta) última/primeira? <letter>",
    "this_draft": "isso/isto | <the>? (rascunho | <letter>)",
    "waiting": """selad[a|as|o]/lacrad[a|as|o]/pendente[|s]/agendad[a|as|o]/guardad[a|as|o] | me? esperando
        | à minha? espera | a caminho | por abrir/chegar | para chegar""",
    "returned": "abert[a|as]/entregue[|s]/recebid[a|as]",
    "safe": "segur[o|a|os|as]/privad[o|a|os|as]/criptografad[o|a|os|as]/encriptad[o|a|os|as]/confidencial",
    "future_self": """(<my> | <the>)? (eu (do futuro | futuro/futura) | futuro/futura eu)
        | mim mesmo/mesma/próprio/própria? (no futuro)? | o futuro""",
    "interview": "(<the> | <a> | <my> | outra)? nova? entrevista anual? | as dez/# perguntas",
    "my_data": """(todo[|s]/todas)? <my> (dados/entradas/textos/coisas/diário/informações | <letters>) | tudo
        | tudo? o? que eu? escrevi/escrevo""",
    # Dates and times. The date reader decides what they mean.
    "number": """# | dois/duas/três/quatro/cinco/seis/sete/oito/nove/dez/onze/doze/treze/catorze
        | quinze/dezoito
        | vinte/trinta/quarenta/cinquenta/sessenta/cem/mil""",
    "unit": "minuto[|s]/hora[|s]/dia[|s]/semana[|s]/mês/meses/ano[|s]/década[|s]",
    "month": """janeiro/fevereiro/março/abril/maio/junho/julho/agosto/setembro/outubro/novembro/dezembro
        | jan/fev/abr/jun/jul/ago/set/out/nov/dez""",
    "named_day": """segunda/terça/quarta/quinta/sexta feira?
        | sábado/domingo/hoje/amanhã/natal/páscoa/réveillon
        | carnaval/halloween/aniversário/primavera/verão/outono/inverno | ano novo""",
    "part_of_day": "madrugada/manhã/tarde/noite/cedo | meio dia | meia noite",
    "date_core": "<number> | <unit> | <month> | <named_day> | <part_of_day>",
    "next": "próxim[o|a|os|as]/este/esta/esse/essa/neste/nesta/nesse/nessa",
    "date_link": """em/no/na/nos/nas/daqui/dentro/de/do/da/ao/para/por/pel[o|a|os|as]/desde/até/durante/e/meio
        | meia/fim/final/início/resto/depois/partir/primeiro/último/todo[|s] | que vem
        | quando eu? fizer/completar | <the> | <a> | <my> | <next>""",
    "date": "<date_link>* <date_core> (<date_link> | <date_core>)*",
    "clock": """(<number> | uma) h/hora[|s]? (e (meia | <number>))? (da <part_of_day>)?
        | de/pela/à/ao <part_of_day>""",
    "length": """<date> | por/durante? (um tempo | uns tempos) | por enquanto/agora | até segunda/nova ordem
        | até eu voltar/avisar/dizer""",
    # Words that follow "estou em" and name no place.
    "no_place": """<a> | meu/minha/seu/sua/casa/paz/choque/crise/terapia/aula/aulas/dúvida/perigo/forma/cama
        | pausa/luto/pânico/reunião/tratamento/apuros/pijama/modo/dívida/dia/pé/baixo/contato/greve/obras
        | trabalho/escritório/academia/ginásio/hospital/médico/trem/comboio/metro/ônibus/autocarro/carro/avião
        | banheiro/banho/cozinha/rua/praia/escola/faculdade/parque/cinema/céu/nuvens/luta/fila/trânsito/sofá
        | limite/ponto/fundo/meio/fim/final/caminho/mesma/mesmo/melhor/pior/bom/boa/outro/outra/lua
        | mercado/quarto
        | sala/igreja/festa/correria/espera/busca/fase/e/mas/com/por/para/sem/que/agora/hoje/até/férias""",
    "place_word": "!(<no_place> | #) _",
    "place": "<place_word> <place_word>? <place_word>? <place_word>?",
    "stay": "agora/hoje | por/até/desde/durante <date> | esta/essa semana | de férias | a trabalho",
    "musing": "errado $ | mal $ | para merecer | você/tu/te/teu/tua/seu/sua | o tempo $ | comigo $",
    # Verbs in the past. They are listed, since a pattern cannot ask for an ending.
    "did": """foi/fui/fomos/foram/era/estive/estivemos/esteve/estava/estávamos/fiz/fizemos/fez/tive
        | tivemos/teve
        | vi/vimos/disse/veio/vieram/conheci/conhecemos/comi/comemos/jantei/jantamos/almocei/almoçamos/comprei
        | compramos/comprou/comecei/começou/começamos/terminei/terminou/visitei/visitamos/viajei/viajamos
        | escrevi/li/nasceu/morreu/aconteceu/mudei/mudamos/mudou/casei/casou/casamos/casaram/deixei/parei
        | voltei/voltamos/cheguei/chegou/chegamos/senti/sentia/pediu/deu/ganhei/perdi/encontrei/adotamos
        | chamava/aprendi/decidi/provei/falei/falou/corri/passei/passamos/morava/pensava/consegui/assisti""",
}
