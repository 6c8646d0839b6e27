"""The cues of what is said to the bot in a draft. `language.requests.cues` describes them."""

from timecapsule.language.requests.cues import Cues

CUES = Cues(
    undoing="""desfazer|desfaz|desfaça | chat|conversa|mensagem|foto errad[o|a] | (mandei|enviei|foi) _?
        (sem querer | por engano) !(que) | não (era|é|faz|fazia | era para ir|entrar|estar) (parte da
        | para a | da|na) carta | não (inclui|inclua|coloca|coloque|põe|adiciona) (isso|isto
        | <last_message>) | não (queria | era para) (mandar|enviar) isso | era para o bot | mandei|enviei
        errado""",
    removing="tir[a|e|ar]|apag[a|ar]|apague|remov[e|a|er]|exclu[i|a|ir]|delet[a|e|ar]|retir[a|e|ar]",
    dropping="ignor[a|e|ar]|desconsider[a|e|ar]|cancel[a|e|ar]|descart[a|e|ar]|cort[a|e|ar]",
    changing="mud[a|e|ar]|corrig[e|ir]|corrija|edit[a|e|ar]|alter[a|e|ar]|troc[a|ar]|reescrev[e|er]",
    pointing="isso | essa aí? $ | a|essa foto | o|esse áudio|vídeo",
    last_message="""últim[o|a|os|as] (mensage[m|ns]|linha[|s]|frase|foto|áudio|parágrafo|parte|vídeo|coisa
        | trecho | ,) | mensagem|linha|frase anterior | essa|esta mensagem|linha|frase | o que eu? acabei
        de (escrever|mandar|enviar|falar)""",
    earlier_part="""(parte|trecho|frase|linha|mensagem|parágrafo) (sobre|da|do|onde | em que) !(carta)
        | (primeir[a|o]|segund[a|o]|terceir[a|o]) (mensagem|frase|linha|parágrafo)""",
    afterwards="depois | mais tarde",
    previewing="""prévia | o que eu? já? (escrevi|tenho|tem|coloquei) até agora|aqui | o que eu? já
        escrevi | como (está ficando? | ficou) <the_draft> | o que já? tem na carta | o que tem no
        rascunho | quantas mensagens | ^ <aside_lead>* (o que | como | <ask>) _* (escrevi|escrito) _? _? $
        | ^ <aside_lead>* <ask> (reler|revisar|conferir) (antes _* | tudo | $) | ^ <aside_lead>* como está
        ficando $ | tudo que está salvo""",
    seeing="mostr[a|e|ar] | (^ | <ask>) (ver|ler|rever|reler|revisar|conferir) | lê|leia para mim",
    written="""rascunho | a|minha carta !(para) | o texto | o que eu? já? (escrevi|tenho) | até agora
        | como (ficou | está ficando)""",
    readdressing="para outra pessoa | (mud[a|ar]|troc[a|ar]) o|de? destinatário | carta não é para mim",
    addressing="""(mand[a|e|ar]|envi[a|e|ar]|entreg[a|ar]|entregue) (ela|isso | a|essa carta)? para | ^
        <aside_lead>* (essa|esta|a? carta | na verdade) (é|vai)? para | não é para mim não? é
        | destinatári[o|a] | no nome do|da | quem vai receber é""",
    timing="""(, | <ask> | <aside_lead> | <all_done>) (mand[a|e|ar]|envi[a|e|ar]|entreg[a|ar]|entregue
        | agend[a|e|ar]) | quero _? receber | que _? _? (chegue|abra|receba) | (deve | é para | tem que)
        chegar | data | deixa lacrada|selada até""",
    finishing="""pode (selar|lacrar|enviar|mandar|fechar) (, | a carta | agora) | carta está pronta
        | terminei (a carta | de escrever)""",
    giving_up="""(<removing> | <dropping>) (a carta toda|inteira | toda a carta | o rascunho) | recomeçar
        a carta | começar a carta (de novo | do zero)""",
    enquiring="""% | ^ <aside_lead>* (como|posso|quant[o|a|os|as] | quero mudar | dá para | tem como
        | muda) | ^ <aside_lead>* (se | o que) | cápsulas eu? tenho | precisa ter""",
    machinery="""rascunho|bot|criptografad[o|a|as]|assinatura|configurações|notificação|botão|link
        | cápsulas|destinatário | limite de | fuso horário | (precisa[|m] de|do? | ter|instalar) o?
        (telegram|app|aplicativo) | data de|da entrega|envio""",
    workings="""(adicion[ar|o]|coloc[ar|o]|anex[ar|o]|mandar|enviar|incluir|pôr) um|uma|mais?
        (foto[|s]|vídeo[|s] | áudio[|s]|arquivo[|s]|imagem) | (mud[a|ar|o]|escolh[er|o]|troc[ar|o]
        | alter[ar|o]) a|outra data | abrir antes | (adicionar|acrescentar|escrever) mais _? <afterwards>
        | (isso é | ^ é) (grátis|gratuito|pago | de graça) | quanto custa (isso | $) | tem um|algum? limite
        | (quando|como) <the_draft> (chega | vai chegar | vai ser entregue) | como (ele|ela) (recebe | vai
        receber) | onde _? _? fica[|m] guardad[a|o|as]|salv[a|o|as] | salvou $ | minhas cartas | como eu?
        (selo|envio|salvo|finalizo) | (perder | trocar de) o? meu? (celular|telefone|número) | quantas
        cartas eu? tenho | pode _? (foto[|s]|vídeo[|s]|áudio[|s]) $ | trocar de chip""",
    asking_how="""(posso|consigo | dá para | tem como) % | (preciso | tenho que) _ % | ^ <aside_lead>*
        (como|onde)""",
    handling="""enviar|envio|entrega|entregar|selar|lacrar|data|editar|apagar|cancelar|pagar|telegram|app
        | baixar|senha|caracteres|anexar""",
    other_words="""<aside_lead> <ask> <date_core> eu me mim meu minha minhas ele ela eles o a os as um uma
        isso isto esse essa este esta aí aqui de da do na no em com por para sem e ou mas se não sim que
        como quando onde quem qual quanto já tudo toda mais também só agora antes é era foi está tem vai
        ser tenho pode quero melhor novo carta mensagem texto escrito escrevi erro errei errado inteira
        enviar selar funciona acontece palavras caracteres tamanho <date_link> fizer vez chega primeiro
        rapidinho inteiro digitei revisar manda perco receber""",
    to_the_reader="""você !(pode|poderia|consegue) | te|ti|contigo|seu|sua|seus|suas|teu|tua|lembra|tomara
        | espero|nunca | sempre|vida|notícias|beijo|abraço|existe[|m]|cabeça | ainda !(posso|dá) | não dá
        para desfazer | não (dá para | posso|consigo)? <removing>""",
    third_person="ela|ele|elas|eles|dela|dele|delas|deles | meu|minha filh[o|a]",
    in_doubt="""^ alguém vai ler isso $ | <removing> o|a? <last_message> do|da !carta | para deus | ~ ^
        (esquece isso? | deixa para lá | foi (sem querer | por engano) | para outra pessoa | voltei|ajuda
        | amanhã a gente continua | !# <number> <unit>) $""",
)
