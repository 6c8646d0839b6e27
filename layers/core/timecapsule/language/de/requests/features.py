"""Requests about the calendar, the diary's extras, the interview's questions and a letter just sealed."""

from timecapsule.language.requests.language import Patterns, Rules
from timecapsule.language.requests.meanings import Meaning

PHRASES = {
    "when_must_i": "(wann | um wie viel uhr) muss/soll/sollte/müssen/sollen/sollten ich/wir heute/morgen?",
    "set_off": "los/losfahren/losgehen/aufbrechen/abfahren",
    "language_name": "englisch/russisch/ukrainisch/spanisch/portugiesisch/deutsch/französisch/italienisch",
    "each_evening": "jeden abend/tag | täglich/abends",
}

PATTERNS: Patterns = {
    Meaning.LEAVE: (
        "<when_must_i> <set_off>",
        "<when_must_i> (zum/zur | zu/für (<my> | <the>)?) {_ _? _?} <set_off>",
        "<when_must_i> <set_off> (zum/zur | zu/für (<my> | <the>)?) {_ _? _?}",
    ),
    Meaning.CALENDAR: (
        """(<show>? (<my> | <the> | <a>)? google/outlook/icloud? kalender)
            (verbinden/verknüpfen/hinzufügen/trennen/entfernen | <shown>)?""",
        "verbind[|e]/verknüpf[|e]/trenn[|e] (dich mit)? <my> google/outlook/icloud? kalender",
    ),
    Meaning.WORK_OUT_DATE: (
        "(welche[r|s] | was für ein) tag/wochentag/datum (ist es? | haben wir) {<date>}",
        "auf welchen tag/wochentag fällt {<date>}",
        "(wie lange | wie viele tage/wochen/monate) (ist/sind/dauert es)? noch? bis zum/zur/zu? {<date>}",
        "wann ist {ostern/pfingsten/weihnachten/himmelfahrt (# | <next> jahr)?}",
    ),
    Meaning.IMPORT: (
        "<ask>? (<my> alt[e|es]? tagebuch/einträge | tagebuch/einträge)? (aus/von _ _?)? importieren",
        "importier[|e] (<my> alt[e|es]? tagebuch/einträge)? (aus/von _ _?)?",
    ),
    Meaning.DAILY: (
        "frag[|e] mich <each_evening> (nach <my> tag | wie <my> tag war)",
        """<ask> <each_evening> nach <my> tag fragen | erinner[|e] mich <each_evening> an (das | <my>)
            tagebuch""",
        "<the>? tägliche frage/erinnerung (ein/aus/einschalten/ausschalten)?",
    ),
    Meaning.LANGUAGE: (
        """(sprich/rede/antworte/schreib (mit? mir)? auf? | sprichst du | wechsle zu/auf | auf)
            {<language_name>}""",
        "<ask> (mit mir)? auf? {<language_name>} sprechen/reden/antworten",
        "<ask>? <the>? sprache (ändern/wechseln/umstellen)? | änder[|e]/wechsle die sprache | andere sprache",
    ),
    Meaning.KNOCK: (
        "klopf[|e] erst/vorher/zuerst an? | <ask>? erst/vorher/zuerst? anklopfen",
        """frag[|e] mich? erst/vorher? bevor du mir? (ihn/sie/es/etwas | <a> <letter>
            | <letters>) schickst/sendest""",
    ),
    Meaning.QUESTIONS: (
        "<show>? <my> eigenen? fragen/interviewfragen <shown>?",
        "<ask>? <a>? neue/eigene? frage hinzufügen/entfernen/löschen | <ask>? (<my> | die) fragen ändern",
    ),
    Meaning.COMPARE: (
        """vergleich[|e] (<my> | die) antworten/interviews
            | <ask>? (<my> | die)? antworten/interviews vergleichen""",
        "wie haben sich <my> antworten verändert",
    ),
    Meaning.SHOW_BIRTHDAY: (
        """(wann ist | kennst du | vergiss | lösch[|e]) <my> geburtstag/geburtsdatum
            | wann habe ich geburtstag""",
        "<ask>? <my> geburtstag/geburtsdatum löschen/ändern/vergessen",
    ),
    Meaning.LABEL: (
        """nenn[|e]/benenn[|e] (ihn/sie/es | <the> <letter>) !(wie/was/nicht/schicksal/glück/zufall/liebe)
            {_ _? _? _?}""",
    ),
    Meaning.WRITE_BACK: (
        "<ask>? (auf <that_letter> | darauf)? zurückschreiben/antworten | schreib[|e] zurück",
    ),
}

LEAD_RULES: Rules[Meaning] = (
    (Meaning.POSTSCRIPT, ("nachtrag .",)),
    (Meaning.QUESTIONS, ("(<a>? neue? frage hinzufügen | füg[|e] <a> frage hinzu | neue frage) . !$",)),
)
