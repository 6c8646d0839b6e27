"""Requests about the calendar, the diary's extras, the interview's questions and a letter just sealed."""

from timecapsule.language.requests.language import Patterns, Rules
from timecapsule.language.requests.meanings import Meaning

PHRASES = {
    "when_to_leave": """(quando | a? que horas) (é que)? eu?
        ((tenho/temos que/de | devo/devemos | preciso de?) sair
        | saio) (de casa)? hoje/amanhã?""",
    "language_name": "inglês/russo/ucraniano/espanhol/português/alemão/francês/italiano",
    "each_evening": "toda noite | todo dia | todas as noites | todos os dias | diariamente",
    "a_calendar": "(<my> | <the> | <a>)? google? calendário/agenda/calendar (do google/outlook/icloud)?",
    "ask_me": "me pergunt[a|e] | pergunt[a|e] me | <ask> me? perguntar/pergunte me?",
    "my_day": "(sobre | pelo) <my> dia | como foi/correu (<my> | o) dia",
}

PATTERNS: Patterns = {
    Meaning.LEAVE: (
        "<when_to_leave>",
        "<when_to_leave> para (chegar/ir a/ao/no/na/para)? (<my> | <the>)? {_ _? _?}",
    ),
    Meaning.CALENDAR: (
        "<show>? <a_calendar>",
        """<ask>? (conect[a|e|ar]/lig[a|ar]/vincul[a|e|ar]/sincroniz[a|e|ar]/adicion[a|e|ar]/desconect[a|e|ar]
            | deslig[a|ar]/remov[e|a|er]) <a_calendar>""",
    ),
    Meaning.WORK_OUT_DATE: (
        "em/a? que dia/data (da semana)? (é/será/cai/calha | vai ser/cair) !(hoje $ | <my>) {<date>}",
        "(quanto tempo? | quantos/quantas dias/semanas/meses) falta[|m] para/até {<date>}",
        "quando é/cai/calha {<the>? páscoa/natal (de/em? # | no/do? ano que vem)?}",
    ),
    Meaning.IMPORT: (
        """<ask>? import[a|e|ar] (<my> | <the> | <a>) antigo? diário/entradas/notas antigo/antigas?
            (de/do _ _?)?""",
        "<ask>? importar diário/entradas? (de/do _ _?)?",
    ),
    Meaning.DAILY: (
        "<ask_me> (<each_evening> <my_day>? | <my_day> <each_evening>)",
        """<remind_me> (<each_evening> de escrever (no _? diário)?
            | de escrever (no _? diário)? <each_evening>)""",
        "<ask>? (ativ[a|e|ar]/desativ[a|e|ar])? <the>? (pergunta diária | lembrete diário)",
    ),
    Meaning.LANGUAGE: (
        """(<ask> | você)? (fal[a|e|as|ar]/respond[e|a|er]/escrev[e|a|er] comigo? em?
            | mud[a|e|ar]/troc[a|ar] (<the>? idioma/língua)? para o?) {<language_name>}""",
        "em {<language_name>}",
        "<ask>? (mud[a|e|ar]/troc[a|ar]/alter[a|e|ar] de/o/a?)? idioma/língua | outro idioma | outra língua",
    ),
    Meaning.KNOCK: (
        """(<ask_me> | me? avis[a|e] me? | <ask> me? avisar me?)
            (antes/primeiro | antes de me? enviar/mandar/entregar _? _? _?)""",
        "<ask>? bat[e|a|er] (à/na porta antes/primeiro? | antes/primeiro | antes de enviar/entregar _? _?)",
    ),
    Meaning.QUESTIONS: (
        "<show>? <my> próprias? perguntas (da entrevista)?",
        """<ask>? (adicion[a|e|ar]/acrescent[a|e|ar]/remov[e|a|er]/apag[a|ar]) <a>? nova? pergunta nova?
            | <ask>? mud[a|e|ar]/alter[a|e|ar] (<my> | as) perguntas""",
    ),
    Meaning.COMPARE: (
        "<ask>? compar[a|e|ar] (<my> | as)? respostas/entrevistas | <ask>? comparar",
        "como (é que)? (<my> respostas mudaram | mudaram <my> respostas)",
    ),
    Meaning.SHOW_BIRTHDAY: (
        """(quando/qual é | que dia é | você? sabe (quando é)?
            | <ask>? esque[ce|ça|cer]/apag[a|ue|ar]/mud[a|e|ar])
            <my> (aniversário | data de nascimento) | quando (é que)? eu? faço anos/aniversário""",
    ),
    Meaning.LABEL: (
        """(cham[a|e] (a/lhe | <that_letter>) de | chama lhe | (dá/dê lhe? | põe/coloca/coloque) o nome de?
            | nomeie/nomear/renomear como/para) {_ _? _? _?}""",
    ),
    Meaning.WRITE_BACK: (
        "<ask>? responder (a? <that_letter>)? | respond[e|a] a? <that_letter> | <ask>? escrever de volta",
    ),
}

LEAD_RULES: Rules[Meaning] = (
    (Meaning.POSTSCRIPT, ("(pós escrito | post scriptum) .",)),
    (Meaning.QUESTIONS, ("(adicion[a|e|ar]/acrescent[a|e|ar] uma/a/esta? pergunta | nova pergunta) . !$",)),
)
