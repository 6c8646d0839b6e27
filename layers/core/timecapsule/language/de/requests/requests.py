"""What a whole message can ask for, outside a draft or interview."""

from timecapsule.language.requests.language import Patterns, Rules
from timecapsule.language.requests.meanings import Meaning

PATTERNS: Patterns = {
    Meaning.YES: (
        "(ja/klar/sicher/natürlich/unbedingt | na klar | los geht es | (ich bin)? bereit | warum nicht)+",
    ),
    Meaning.NO: (
        "nein+ | nein? lieber nicht | nein? noch nicht | nein? vielleicht später | auf keinen fall",
    ),
    Meaning.HELP: (
        "<greeting>+ | <show>? <the>? hilfe/menü/befehle/anleitung <shown>? | hilf mir | <ask> helfen",
        """was kannst du alles/noch/so* (tun/machen)? | was kann (ich hier? | der/dieser bot) alles?
            tun/machen?""",
        "wer/was bist du | was ist das hier? (für ein bot)? | wozu/wofür (bist du | ist das) da/gut",
        """wie (funktioniert/geht (das hier? | der/dieser bot | es) | funktionierst du | benutze ich dich/das
            | fange ich an) | welche befehle (gibt es | hast/kennst du)""",
        """(erklär[|e] mir? | ich verstehe/weiß nicht) (wie das hier? geht/funktioniert | was du kannst)
            | ich bin neu hier""",
    ),
    Meaning.THANKS: (
        """(ok/super/prima/toll/klasse/perfekt/cool/gut/verstanden/danke/tschüss/ciao | danke schön/sehr/dir
            | vielen lieben? dank | alles klar | gute nacht | bis bald/dann/später | sehr gut
            | in ordnung)+""",
    ),
    Meaning.FORGET: (
        """lösch[|e] (all[|e]? <my> konto/daten/account/profil | alles (über mich)? | mich)
            | vergiss (alles über)? mich""",
        "<ask>? (all[|e]? <my>? konto/daten/account/profil | alles) löschen",
    ),
    Meaning.UNDO: (
        "<correction>* (<ask>? das? rückgängig machen? | mach[|e] das? rückgängig | ups/oops | abbrechen)",
        """<correction>* (lösch[|e] (das | ihn | <the> letzt[e|en]? (<letter> | eintrag)) wieder?
            | <ask>? (das | <the> letzt[e|en] (<letter> | eintrag)) wieder? löschen | nimm das zurück)""",
        """<correction>* (das wollte ich nicht | das war ein fehler/versehen
            | ich habe es mir anders überlegt)""",
    ),
    Meaning.PEEK: (
        """(zeig[|e] mir? | öffne/lies) (<my> | <the>) !<returned> _? <letter> (schon/früher/vorzeitig)*
            | <ask> (<my> | <the>) !<returned> _? <letter> (schon/jetzt/früher/vorzeitig)*
            lesen/öffnen/sehen""",
        """was steht in <that_letter> | was habe ich (in <that_letter>)? geschrieben
            | <ask>? reinschauen/spicken""",
    ),
    Meaning.LIST: (
        """<show>? (<the> | <my>)? liste <shown>? | <show>? all[|e]? (<my> | <the>)? <waiting>* kapseln/briefe
            <shown>?""",
        """(was/welche <letters>? | wie viele <letters>) (ist/sind noch? <waiting>
            | wartet/warten noch? (auf mich)?)""",
        """(welche | wie viele) <waiting>? <letters> habe ich noch? <waiting>?
            | habe ich noch? <waiting>? <letters>""",
        "wann kommt/kommen (<my> | <the>) nächst[e|er|en]? (<letter> | <letters> | zustellung) an/zurück?",
        "<ask> (<that_letter> | <a> <letter>) verschieben/umbenennen/bearbeiten | <ask> <a> <letter> löschen",
    ),
    Meaning.OPENED: (
        "<show>? all[|e]? (<my> | <the>)? (<returned> | alt[e|en]/früher[e|en]) <letters> (<shown> | lesen)?",
        "(was | welche <letters>) (ist/sind/wurde/wurden | habe ich) schon/bereits? (<returned> | bekommen)",
    ),
    Meaning.WRITE: (
        """<ask>? (<a> | noch <a>)? neu[e|en|er]? <letter> (an/für <future_self>)?
            (schreiben/erstellen/anlegen/versiegeln/verfassen/beginnen)?
            | schreib[|e] <a> neu[e|en]? <letter>""",
        """<ask>? (etwas | eine nachricht)? (an/für? <future_self> | mir selbst) (etwas | <a> (<letter>
            | nachricht))?
            schreiben/schicken | <ask> etwas schreiben/versiegeln""",
    ),
    Meaning.INTERVIEW: (
        """<ask>? (mit? <interview>) (starten/beginnen/machen/fortsetzen/weitermachen/anfangen)?
            | start[|e]/beginn[|e] <interview> | zeit für <interview>""",
        "interview[|e] mich | <ask> interviewen | stell[|e] mir (die/deine | ein paar)? zehn? fragen",
    ),
    Meaning.DIARY: (
        """<ask>? <a>? neu[er|en]? (tagebucheintrag | eintrag (in das | im) tagebuch)
            (schreiben/machen/anlegen)? | neuer eintrag""",
        "<ask>? (etwas? in (das | <my>))? tagebuch (schreiben/eintragen)? | <ask> über <my> tag schreiben",
    ),
    Meaning.TIME: (
        "wie (spät | viel uhr) ist es (bei mir | hier)? | wieviel uhr ist es | <show>? die? uhrzeit",
        """welche[r|s] tag/datum ist heute | der wievielte ist heute | welchen tag haben wir heute?
            | (was/wie ist | welche ist)? <my> zeitzone | in welcher zeitzone bin ich""",
    ),
    Meaning.EXPORT: (
        """<ask>? <my_data>? exportieren/herunterladen/runterladen | <ask>? <my_data> sichern
            | exportier[|e] <my_data>? | lade <my_data> herunter""",
        """<show>? (<a> | <my>)? export/backup/sicherung/sicherungskopie machen/erstellen?
            | (gib | schick[|e]) mir <my> daten/buch/tagebuch""",
    ),
    Meaning.PRIVACY: (
        """(was ist mit)? <the>? datenschutz/privatsphäre | wie sicher/privat ist das hier?
            | ist/sind (das hier? | <my_data>) wirklich? sicher/privat/verschlüsselt/vertraulich/geheim""",
        "(wer kann | kann jemand | kannst du) (<my_data> | das) lesen/sehen | liest du (<my_data> | mit)",
        "wo/wie werden <my_data> gespeichert | was (passiert | machst du) mit <my_data>",
    ),
    Meaning.BACK: (
        "ich/wir? bin/sind (wieder da/zurück | zurück) (aus dem urlaub)? | zurück aus dem urlaub | wieder da",
        """<ask>? (<my> | <the>)? <mail> (fortsetzen | wieder schicken/senden/zustellen/einschalten)
            | schick[|e] mir? wieder <my>? <mail> | <ask>? die? pause beenden""",
    ),
    Meaning.HOUR: (
        """(schick[|e]/send[|e]/liefere mir? | <want>) (<my> | <the>)? <letters> immer? um? {<clock>}
            (bekommen/erhalten)?""",
        "<ask>? (<my> | <the>)? <letters> immer? um? {<clock>} schicken/senden/zustellen",
        "<ask>? (<my> | <the>)? zustellzeit auf/um {<clock>} (ändern/setzen/stellen)?",
        "<ask>? (<my> | <the>)? zustellzeit/uhrzeit ändern",
    ),
    Meaning.BREAK: (
        "nein? {heute abend? | jetzt | dies[e|en|es] woche/monat/wochenende} nicht",
        "nein? nicht {heute abend? | jetzt | dies[e|en|es] woche/monat/wochenende}",
        "(<want> | schick[|e] mir)? keine <mail> mehr? {<length>?} (schicken/senden/bekommen)?",
        "(<want> | schick[|e] mir)? {<length>} (keine <mail> | nichts) mehr? (schicken/senden/bekommen)?",
        """(pausier[|e] (<my> | <the>)? <mail>? | <want>? eine? pause | lass mich in ruhe
            | stör[|e] mich nicht | nicht stören | stopp) {<length>?}""",
        "<ask>? (<my> | <the>)? <mail> {<length>?} pausieren/anhalten/zurückhalten",
        "ich/wir bin/sind {!(heute/morgen) <length>} (weg/verreist/abwesend | im urlaub | nicht da)",
        "ich/wir bin/sind (verreist/abwesend | im urlaub) {<length>?}",
    ),
    Meaning.REDATE: (
        """<correction>* (mach[|e] daraus? | ich meinte | lieber/besser
            | änder[|e]/verschieb[|e] (es/das/ihn | das datum) auf) {<date>} daraus/draus?""",
        "<correction>* (<ask>? das? datum ändern | änder[|e] das datum | falsches/anderes datum)",
        "nein , {in/am <date> | <next> <date>}",
    ),
    Meaning.BIRTHDAY: (
        """(<my> geburtstag/geburtsdatum ist | geburtstag/geburtsdatum | geboren | ich (habe geburtstag
            | bin geboren)) am/der? {# (# | <month>)*}""",
        "ich bin/wurde/habe am {# (# | <month>)*} geboren/geburtstag",
    ),
    Meaning.PLACE: (
        """(ich/wir? bin/sind/wohne/wohnen/lebe/leben (jetzt/gerade/nun/wieder/zurzeit/inzwischen)* in
            | grüße aus | jetzt/zurück in) (der !(!(schweiz/türkei/ukraine)) | den !(!(usa/niederlanden)))?
            {<place>} <stay>* gelandet/angekommen?""",
        "ich/wir? bin/sind (jetzt/gerade)? nach {<place>} gezogen/umgezogen/geflogen",
        """(stell[|e]/änder[|e]/setz[|e] (<my> | die) zeitzone auf | <my> neue? zeitzone ist jetzt?
            | zeitzone auf? !(ändern/einstellen)) {_ _? _?} (um/ändern/stellen)?""",
    ),
    Meaning.LATEST_ENTRIES: (
        """<show>? (<my> (tagebuch | einträge) | (<my> | <the>)? letzt[e|en|er] eintrag/einträge)
            <shown>?""",
    ),
    Meaning.RECALL: (
        "(was (habe ich | weißt du) | habe ich je/schon? etwas) über/zu {_+} geschrieben/gesagt/notiert?",
        """(such[|e]/find[|e] (in <my> tagebuch | im tagebuch) nach? | such nach | suche nach
            | zeig[|e] mir? (<my> | alle)? einträge über/zu/mit) {_+}""",
        "such/finde !(<a> | mich/dich/dir/ich/es/das) {_ _?} (im tagebuch)?",
        """(wann/wo/wer/was | mit wem | wie lange/oft) (war/waren/hatte/hatten | habe/haben/bin/sind ich/wir
            !(_* (zeit/geburtstag/dran) $)) !(_* <musing>) _+""",
        """wann (hat/haben _ | ist/sind (<my> _ | !(<the> | <a> | <my> | es) _)) !(_* zeit/geburtstag/dran $)
            _+ %""",
        "was ist _+ passiert | (war/waren | habe/haben) ich/wir (schon/je/jemals) _+ %",
        """zeig[|e] mir? den? (#? <month> # | # <month> | gestern | letzt[e|en|es] woche/monat/jahr)
            | heute vor (<a> | <number>) <unit> | letztes jahr um diese zeit""",
    ),
}


BREAK_LENGTHS: Rules[str] = (
    ("", ("jetzt | für? (eine weile | vorerst/erstmal)",)),
    ("tonight", ("für? heute abend/nacht",)),
    ("today", ("für? (heute | den rest des tages)",)),
    ("this week", ("für? (diese woche | den rest der woche)",)),
    ("this weekend", ("für? dieses/das wochenende",)),
    ("this month", ("für? (diesen monat | den rest des monats)",)),
)

RECALL_TRIGGER = """weißt du noch | erinnerst du dich | kannst du dich _* erinnern | damals als %
    | wann (war ich | waren wir) (zuletzt | das letzte mal?) | was ist aus _+ geworden"""
