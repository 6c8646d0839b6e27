"""Requests about the calendar, the diary's extras, the interview's questions and a letter just sealed."""

from timecapsule.language.requests.language import Patterns, Rules
from timecapsule.language.requests.meanings import Meaning

PHRASES = {
    "when": "quand | à? quelle heure",
    "when_to_leave": """<when> (<is_it>? (je dois/devrais | on doit | il faut) | dois/devrais je | faut il
        | devons nous)? partir | <when> <is_it>? je pars | (je dois partir | je pars) <when>""",
    "language_name": "anglais/russe/ukrainien/espagnol/portugais/allemand/français/italien",
    "each_evening": "chaque soir/jour | tous les soirs/jours",
    "calendar": "(<my> | <the> | <a>)? google? calendrier/agenda google/outlook/icloud?",
}

PATTERNS: Patterns = {
    Meaning.LEAVE: (
        "<when_to_leave> (aujourd hui | demain)?",
        "<when_to_leave> (pour aller? chez/à/au? | chez) (<my> | <the>)? {_ _? _?}",
    ),
    Meaning.CALENDAR: (
        """(<show>
            | <ask>? connecte[|r]/ajoute[|r]/lie[|r]/relie[|r]/synchronise[|r]/déconnecte[|r]/retire[|r]
            (toi à)?)? <calendar>""",
    ),
    Meaning.SHOW_BIRTHDAY: (
        """(quand est | ce est quand | quelle est | tu connais | connais tu | <ask>? oublie[|r] | <erase>
            | <change>)
            (mon anniversaire | ma date de naissance/anniversaire) | mon anniversaire ce est quand""",
    ),
    Meaning.WORK_OUT_DATE: (
        """(quel jour (de la semaine)? | quelle date) (est/sera/tombe/tombera (te? on | ce)? | ce est
            | serons nous | on sera) {<date>}""",
        "(ce est | on sera) (quel jour | quelle date) {<date>}",
        "{<date>} (ce est | ça? tombe) (quel jour | quand)",
        """(dans? combien de temps/jours/semaines/mois (reste te? il | il reste)?
            | il reste combien de temps/jours)
            (avant | jusque à/au | de ici) {<date>}""",
        "(quand est/tombe | ce est quand) <the>? {pâques/pentecôte/noël/ascension <date>?}",
    ),
    Meaning.IMPORT: (
        "<ask>? importe[|r|z] ((<my> | <a>) ancien[|nes]? journal/entrées/notes)? (de/depuis _ _?)?",
    ),
    Meaning.DAILY: (
        """<ask>? demande[|r] moi? <each_evening> (comment (s est passée | était | a été) ma journée
            | de raconter ma journée) | <ask>? pose[|r] moi? une question <each_evening>""",
        "<ask>? rappelle[|r] moi? <each_evening> de écrire (dans mon journal)?",
        "(<ask>? active[|r]/désactive[|r]/arrête[|r])? <the>? question/rappel (quotidien[|ne] | du soir)",
    ),
    Meaning.LANGUAGE: (
        """(!<want> <ask>? parle[|r|z]/réponds/répondre/écris/passe[|r] moi? en/à? l? | tu parles | parles tu
            | en)
            {<language_name>}""",
        "<change> la/de langue | une? autre langue | langue",
    ),
    Meaning.KNOCK: (
        "<ask>? frappe[|r]/toque[|r] (à la porte)? (de abord | avant (de entrer)?)",
        """<ask>? demande[|r]/préviens/prévenir moi? (de abord)? avant de me? <the>? envoyer/livrer
            (<a> <letter> | <my> <letters> | quoi que ce soit)?""",
    ),
    Meaning.QUESTIONS: (
        "<show>? mes propres? questions (de interview)?",
        "(<ask>? ajoute[|r]/retire[|r] | <erase>) (une | ma propre) question | <change> les/mes questions",
    ),
    Meaning.COMPARE: (
        "<ask>? compare[|r|z] mes/les réponses/interviews/entretiens",
        "comment mes réponses ont elles? changé/évolué | comment ont changé/évolué mes réponses",
    ),
    Meaning.LABEL: (
        # "Appelle-la" is left out, since it is also "call her" and "call the".
        """(nomme/renomme/intitule la/le | nomme/renomme/intitule/appelle la/cette <letter>) !comme
            {_ _? _? _?}""",
    ),
    Meaning.WRITE_BACK: ("<ask>? répondre à <that_letter> | y? répondre | <ask>? écrire une réponse",),
}

LEAD_RULES: Rules[Meaning] = (
    (Meaning.POSTSCRIPT, ("post scriptum .",)),
    (Meaning.QUESTIONS, ("(ajoute[|r] une/la/cette? question | nouvelle question) . !$",)),
)
