"""Recall's Portuguese."""

from timecapsule.language.pt.diary_questions import QUESTIONS
from timecapsule.language.recall_words import RecallWords

RECALL = RecallWords(
    stop_words="""
        a acerca aí ainda algo alguém algum alguma algumas alguns ali antes ao aonde aos após aquela aquele
        aqui aquilo as assim até cada com comigo como contra da daquela daquele das de dela dele depois desde
        dessa desse desta deste do dos durante e ela elas ele eles em então entre era éramos eram essa essas
        esse esses esta estamos estão estar estas estava estávamos este estes esteve estive estivemos estou eu
        há havia houve isso isto já lá lhe mais mas me meu meus mim minha minhas muita muitas muito muitos na
        naquela naquele não nas nem nessa nesse nesta neste no nos nossa nossas nosso nossos num numa o onde
        os ou outra outro para pela pelas pelo pelos por porque pra pro quais qual quando quanta quantas
        quanto quantos que quem se sem ser seu seus sido sobre somos sou sua suas também tão te teu toda todas
        todo todos tu tua tudo um uma umas uns você vc são oi olá favor obrigado obrigada lembra lembras
        aconteceu
    """,
    faint_words="""
        ir fui foi fomos foram ia vou fazer faz fiz fez fizemos feito fazia ter tenho tem tinha tive teve
        tivemos dar dei deu dizer disse dito falei contei mencionei escrever escrevi escrito anotei pensar
        pensei pensava achei senti sentia ver vi viu vimos visto usei tipo coisa coisas vez vezes dia jeito
        maneira forma gente costumo costumava realmente diário entrada entradas
    """,
    openers="""
        você se lembra de, você se lembra, você lembra de, você lembra, lembras-te de, lembras-te,
        lembra quando, lembra de, aquela vez que, aquela vez em que, o que aconteceu com, me lembra,
        lembra-me, me mostra, me mostre, mostra-me, me fala de, me fala sobre, fala-me de, me conta sobre
    """,
    yes_or_no_openers="""
        alguma vez, já, eu já, nós já, a gente já, fui, foi, fomos, estive, estivemos, tive, tenho, houve, há,
        era, será que, você lembra, você se lembra, lembra, lembras-te
    """,
    first_words="primeira primeiro",
    last_words="última último ultimamente recente recentemente",
    why_it_mattered="""
        porque, por isso, significou muito, significa muito, significou tanto, orgulh*, grato, grata,
        gratidão, tão feliz, muito feliz, tão contente, tão triste, aliviad*, emocionad*, me emocion*,
        nunca vou esquecer, nunca esquecerei, nunca me vou esquecer, sempre quis, melhor dia, pior dia,
        mudou minha vida, mudou a minha vida, importante para mim, importante pra mim, especial para mim,
        especial pra mim
    """,
    milestones="""
        grávida, gravidez, dei à luz, deu à luz, nasceu, noivado, ficamos noivos, pedido de casamento, nos
        casamos, me casei, nosso casamento, promovid*, novo emprego, emprego novo, pedi demissão, demitid*,
        me aposentei, me formei, formatura, nos mudamos, me mudei, compramos uma casa, morreu, faleceu,
        velório, diagnostic*, divórcio, primeiros passos
    """,
    stemmer="portuguese",
    irregular_forms="""
        ir fui fomos ia vou, fazer fiz fez fizemos feito faço, ter tive teve tivemos tenho tinha,
        dizer disse dito digo, vir vim veio vieram, trazer trouxe trouxeram, querer quis, saber soube sei,
        ver vi viu vimos visto vejo, ler li leu lido leio, dormir durmo, morrer morto, pedir peço,
        sentir sinto, perder perco, ouvir ouço, chegar cheguei, jogar joguei, pagar paguei, ficar fiquei,
        tocar toquei, escrever escrito, abrir aberto, passear passeio, viagem viagens, homem homens,
        jardim jardins, cão cães, pão pães, irmão irmãos, avião aviões, reunião reuniões, canção canções,
        exposição exposições, discussão discussões, decisão decisões, animal animais, hotel hotéis,
        papel papéis, bebê bebês
    """,
    synonyms="""
        mãe mamãe mamã, pai papai papá, avó vó vovó, criança miúdo, marido esposo, cão cachorro cadela,
        gato gatinho, filme cinema, foto fotografia, bicicleta bike, carro automóvel,
        trabalho emprego trampo, médico doutor, doente doença, apartamento apê, casa lar,
        universidade faculdade facul, escola colégio, casamento casar, morrer morte falecer,
        começar iniciar, terminar acabar, medo receio, mar oceano, presente prenda, concerto show,
        aniversário niver, livro romance, discussão briga, aula curso, favorito preferido, celular telemóvel,
        trem comboio, ônibus autocarro, academia ginásio, viagem viajar, mudança mudar
    """,
    stop_words_as_names="São",
    word_making_endings="dor dora dores ção ções mento ista ismo ável ível idade oso osa",
    topics_despite_english="time",
    questions=QUESTIONS,
)
