"""Plain words in German. `language.requests.language` describes the sections and the patterns."""

from timecapsule.language.de import asking
from timecapsule.language.requests.language import LetterPatterns, Spellings, gather_tables, rule, short_forms
from timecapsule.language.requests.meanings import DraftWord, InterviewWord, Meaning

_SHORT_FORMS = """
    bitte mal doch einfach denn eigentlich kurz gern gerne ma bidde büdde pls plz eig eben =; hab = habe;
    gibts = gibt es; gehts = geht es; wars = war es; wills = will es; ne = eine; nen = einen; nix = nichts;
    heut = heute; nich = nicht; okay oki = ok; jo jep jup jawohl = ja; nee nö = nein;
    dankeschön merci = danke; vllt = vielleicht; zeitkapsel = kapsel; zeitkapseln = kapseln; fürs = für das;
    ins = in das; ans = an das; grad grade = gerade; nem = einem; ner = einer; n = ein; is = ist;
    net ned nit = nicht; nochma = nochmal; kannste = kannst du; haste = hast du; biste = bist du;
    weißte = weißt du; machs = mach es; würd = würde; hätt = hätte; möcht = möchte; brauch = brauche;
    wohn = wohne; jez jetz = jetzt
"""
_CORRECTED = """
    abbrechen briefe exportieren fertig geburtstag hilfe interview kalender kapsel kapseln löschen
    rückgängig tagebuch umbringen überspringen zeitzone
"""

SPELLINGS = Spellings(
    short_forms=short_forms(_SHORT_FORMS),
    corrected=frozenset(_CORRECTED.split()),
    real_words=frozenset({"anbrechen", "briefs", "hilde", "hilft", "kapern", "losen", "fertige", "hälfte"}),
    abbreviations=frozenset({"#", "jan", "feb", "aug", "sep", "sept", "okt", "nov", "dez", "p", "ca"}),
    same_letters=(("ae", "a"), ("oe", "o"), ("ue", "u")),
)

# A verb stands first in an order, and last after `<ask>`.
PHRASES = {
    **asking.PHRASES,
    # Around a request.
    "greeting": """hallo|hi|hey|moin|servus|huhu|grüezi | guten morgen|tag|abend | grüß dich|gott
        | wie geht es dir? | (bist du | ist jemand) da""",
    "courtesy": "ok|danke|äh|ähm|hm|hmm|oh|ach|bot|sorry|entschuldigung | vielen dank",
    "opening": """<greeting> | <courtesy> | also|und|so|ja|jetzt|na|übrigens|dann|ey|komm|los|naja|gut
        | sag , | du , | lieber bot""",
    "closing": "danke|bot|jetzt|nochmal|ok|sofort|halt|so|überhaupt | vielen dank | für mich",
    "correction": "nein|ups|oops|halt|moment|warte|sorry",
    "want": "ich? (will|möchte|brauche|hätte|würde|muss)",
    "ask": """(kannst|könntest|würdest du | kann|darf|könnte ich | können wir | <want> | lass mich|uns?
        | wie kann ich | wo kann ich) mir|mich|jetzt*""",
    "a_year": "# | letzte[s|m|n]|diese[s|m] jahr",
    "show": "zeig[|e] mir? | gib|nenn|sag mir | schick[|e] mir | <want> | <ask>",
    "shown": "zeigen|anzeigen|sehen|ansehen|anschauen|auflisten|geben|sagen",
    # What the bot keeps.
    "my": "mein[|e|en|em|er|es]",
    "the": "der|die|das|den|dem",
    "a": "ein[|e|en|em|er]",
    "letter": "kapsel|brief",
    "letters": "kapseln|briefe|briefen|zustellungen|nachrichten",
    "mail": "<letters> | <letter> | post|benachrichtigungen|erinnerungen|zustellung|alles",
    "that_letter": "(<my> | <the> | dies[e|en|em|er]) _? <letter>",
    "waiting": "versiegelt[|e|en]|wartend[e|en]|geplant[|e|en]|ausstehend[|e|en]|ungeöffnet[|e|en]|unterwegs",
    "returned": "geöffnet[|e|en]|zugestellt[|e|en]|angekommen[|e|en]|erhalten[|e|en]|zurückgekommen[|e|en]",
    "future_self": """<my> (zukünftig[es|en]|später[es|en]|älter[es|en]|zukunfts ich | zukunftsich)
        | mich selbst? (in der zukunft)? | die zukunft""",
    "interview": """(<the> | <a> | <my>)? neu[e|es]|jährlich[e|es]? interview|jahresinterview
        | die zehn|# fragen""",
    "my_data": """all[|e]? <my> (daten|einträge|texte|sachen|tagebuch | <letters>) | alles
        | alles was ich geschrieben habe""",
    # Dates and times. The date reader decides what they mean.
    "number": """# | zwei|drei|vier|fünf|sechs|sieben|acht|neun|zehn|elf|zwölf|vierzehn|fünfzehn|achtzehn
        | zwanzig|fünfundzwanzig|dreißig|vierzig|fünfzig|hundert|anderthalb|eineinhalb|zweieinhalb""",
    "unit": """minute[|n]|stunde[|n]|tag[|e|en]|woche[|n]|monat[|e|en|s]|jahr[|e|en|es]|jahrzehnt[|e|en]
        | wochenende""",
    "month": "<month_name> | jänner|jan|feb|apr|aug|sep|sept|okt|nov|dez",
    "named_day": """montag|dienstag|mittwoch|donnerstag|freitag|samstag|sonnabend|sonntag|heute|morgen
        | übermorgen|weihnachten|heiligabend|silvester|neujahr|ostern|pfingsten|halloween|valentinstag
        | nikolaus|geburtstag|frühling|sommer|herbst|winter""",
    "part_of_day": "früh|morgens|vormittag[|s]|mittag[|s]|nachmittag[|s]|abend[|s]|nacht[|s]|mitternacht",
    "date_core": "<number> | <unit> | <month> | <named_day> | <part_of_day>",
    "next": "nächst[e|en|es|er]|kommend[e|en|es]|übernächst[e|en|es]|dies[e|en|es|em]",
    "date_link": """in|im|am|an|um|zu|zum|zur|vom|von|ab|bis|nach|und|uhr|halb[|e|en|es]|ende|anfang|rest|des
        | erst[e|en]|zweit[e|en]|dritt[e|en]|letzt[e|en]|jede[|n|s] | <the> | <a> | <my> | <next>""",
    "date": "<date_link>* <date_core> (<date_link> | <date_core>)*",
    "clock": "halb? <number> uhr? #? <part_of_day>? | <part_of_day> (um halb? <number> uhr?)?",
    "length": """für? (<date> | eine weile | vorerst|erstmal) | bis auf weiteres
        | bis ich (zurück bin | wieder da bin | bescheid sage | mich melde)""",
    # Words that follow "ich bin in" and name no place.
    "no_place": """<a> | <my> | <the> | dies[er|em]|eile|ordnung|sorge|not|gefahr|trauer|panik|form|therapie
        | behandlung|rente|elternzeit|quarantäne|sicherheit|gedanken|schwierigkeiten|dich|ihn|sie|stimmung
        | arbeit|kontakt|topform|tränen|jetzt|gerade|gut[er|en]|groß[er|en]|und|aber|mit|für|verliebt
        | bestform|hochform|urlaubsstimmung|feierlaune|verzug|rage|gelandet|angekommen|gezogen|umgezogen""",
    "place_word": "!(<no_place> | #) _",
    "place": "<place_word> <place_word>? <place_word>?",
    "stay": "jetzt|gerade|heute|momentan | zur zeit | für|bis|seit <date> | im urlaub",
    "musing": """nur|bloß|dabei | (die zeit | das jahr) hin|geblieben | falsch gemacht | du|dein[|e]
        | das für <a>""",
    # For the calendar, working out a date and the settings.
    "when_must_i": "(wann | um wie viel uhr) muss|soll|sollte|müssen|sollen|sollten ich|wir heute|morgen?",
    "set_off": "los|losfahren|losgehen|aufbrechen|abfahren",
    "each_evening": "jeden abend|tag | täglich|abends",
}

RULES = (
    rule(
        Meaning.YES,
        "(ja|klar|sicher|natürlich|unbedingt | na klar | los geht es | (ich bin)? bereit | warum nicht)+",
    ),
    rule(
        Meaning.NO,
        "nein+ | nein? lieber nicht | nein? noch nicht | nein? vielleicht später | auf keinen fall",
    ),
    rule(
        Meaning.HELP,
        "<greeting>+ | <show>? <the>? hilfe|menü|befehle|anleitung <shown>? | hilf mir | <ask> helfen",
        """was kannst du alles|noch|so* (tun|machen)? | was kann (ich hier? | der|dieser bot) alles?
            tun|machen?""",
        "wer|was bist du | was ist das hier? (für ein bot)? | wozu|wofür (bist du | ist das) da|gut",
        """wie (funktioniert|geht (das hier|ding|teil? | der|dieser bot | es) | funktionierst du
            | benutze ich dich|das | fange ich an) | welche befehle (gibt es | hast|kennst du)""",
        """(erklär[|e] mir? | ich verstehe|weiß nicht) (wie das hier? geht|funktioniert | was du kannst)
            | ich bin neu hier""",
    ),
    rule(
        Meaning.THANKS,
        """(ok|super|prima|toll|klasse|perfekt|cool|gut|verstanden|danke|tschüss|ciao | danke schön|sehr|dir
            | vielen lieben? dank | alles klar | gute nacht | bis bald|dann|später | sehr gut
            | in ordnung)+""",
    ),
    rule(
        Meaning.FORGET,
        """lösch[|e] (all[|e]? <my> konto|daten|account|profil | alles (über mich)? | mich)
            | vergiss (alles über)? mich""",
        "<ask>? (all[|e]? <my>? konto|daten|account|profil | alles) löschen",
    ),
    rule(
        Meaning.UNDO,
        "<correction>* (<ask>? das? rückgängig machen? | mach[|e] das? rückgängig | ups|oops | abbrechen)",
        """<correction>* (lösch[|e] (das | ihn | <the> letzt[e|en]? (<letter> | eintrag)) wieder?
            | <ask>? (das | <the> letzt[e|en] (<letter> | eintrag)) wieder? löschen | nimm das zurück)""",
        """<correction>* (das wollte ich nicht | das war ein fehler|versehen
            | ich habe es mir anders überlegt)""",
    ),
    *asking.RULES,
    rule(
        Meaning.PEEK,
        """(zeig[|e] mir? | öffne|lies) (<my> | <the>) !<returned> _? <letter> (schon|früher|vorzeitig)*
            | <ask> (<my> | <the>) !<returned> _? <letter> (schon|jetzt|früher|vorzeitig)*
            lesen|öffnen|sehen""",
        """was steht in <that_letter> | was habe ich (in <that_letter>)? geschrieben
            | <ask>? reinschauen|spicken""",
    ),
    rule(
        Meaning.LIST,
        """<show>? (<the> | <my>)? liste <shown>? | <show>? all[|e]? (<my> | <the>)? <waiting>* kapseln|briefe
            <shown>?""",
        """(was|welche <letters>? | wie viele <letters>) (ist|sind noch? <waiting>
            | wartet|warten noch? (auf mich)?)""",
        """(welche | wie viele) <waiting>? <letters> habe ich noch? <waiting>?
            | was habe ich so|alles|schon* <waiting> | habe ich noch? <waiting>? <letters>""",
        "wann kommt|kommen (<my> | <the>) nächst[e|er|en]? (<letter> | <letters> | zustellung) an|zurück?",
        "<ask> (<that_letter> | <a> <letter>) verschieben|umbenennen|bearbeiten | <ask> <a> <letter> löschen",
        "wo (finde|sehe ich | sind) denn? <my> <letters> | wo kann ich <my> <letters> finden|sehen",
    ),
    rule(
        Meaning.OPENED,
        "<show>? all[|e]? (<my> | <the>)? (<returned> | alt[e|en]|früher[e|en]) <letters> (<shown> | lesen)?",
        "(was | welche <letters>) (ist|sind|wurde|wurden | habe ich) schon|bereits? (<returned> | bekommen)",
    ),
    rule(
        Meaning.WRITE,
        """<ask>? (<a> | noch <a>)? neu[e|en|er]? <letter> (an|für <future_self>)?
            (schreiben|erstellen|anlegen|versiegeln|verfassen|beginnen)?
            | schreib[|e] <a> neu[e|en]? <letter>""",
        """<ask>? (etwas | eine nachricht)? (an|für? <future_self> | mir selbst) (etwas | <a> (<letter>
            | nachricht))?
            schreiben|schicken | <ask> etwas schreiben|versiegeln""",
    ),
    rule(
        Meaning.INTERVIEW,
        """<ask>? (mit? <interview>) (starten|beginnen|machen|fortsetzen|weitermachen|anfangen)?
            | (start[|e]|beginn[|e]|mach[|e] | machen|starten wir) halt? <interview>
            | zeit für <interview>""",
        "interview[|e] mich | <ask> interviewen | stell[|e] mir (die|deine | ein paar)? zehn? fragen",
    ),
    rule(
        Meaning.DIARY,
        """<ask>? <a>? neu[er|en]? (tagebucheintrag | eintrag (in das | im) tagebuch)
            (schreiben|machen|anlegen)? | neuer eintrag""",
        "<ask>? (etwas? in (das | <my>))? tagebuch (schreiben|eintragen)? | <ask> über <my> tag schreiben",
    ),
    rule(
        Meaning.TIME,
        "wie (spät | viel uhr) ist es (bei mir | hier)? | wieviel uhr ist es | <show>? die? uhrzeit",
        """welche[r|s] tag|datum ist heute | der wievielte ist heute | welchen tag haben wir heute?
            | (was|wie ist | welche ist)? <my> zeitzone | in welcher zeitzone bin ich""",
    ),
    rule(
        Meaning.EXPORT,
        """<ask>? <my_data>? exportieren|herunterladen|runterladen | <ask>? <my_data> sichern
            | exportier[|e] <my_data>? | lade <my_data> herunter""",
        """<show>? (<a> | <my>)? export|backup|sicherung|sicherungskopie machen|erstellen?
            | (gib | schick[|e]) mir <my> daten|buch|tagebuch""",
    ),
    rule(
        Meaning.PRIVACY,
        """(was ist mit)? <the>? datenschutz|privatsphäre | wie sicher|privat ist das hier?
            | ist|sind (das hier? | <my_data>) wirklich? sicher|privat|verschlüsselt|vertraulich|geheim""",
        "(wer kann | kann jemand | kannst du) (<my_data> | das) lesen|sehen | liest du (<my_data> | mit)",
        "wo|wie werden <my_data> gespeichert | was (passiert | machst du) mit <my_data>",
    ),
    rule(
        Meaning.LEAVE,
        "<when_must_i> <set_off>",
        "<when_must_i> (zum|zur | zu|für (<my> | <the>)?) {_ _? _?} <set_off>",
        "<when_must_i> <set_off> (zum|zur | zu|für (<my> | <the>)?) {_ _? _?}",
    ),
    rule(
        Meaning.CALENDAR,
        """(<show>? (<my> | <the> | <a>)? google|outlook|icloud? kalender)
            (verbinden|verknüpfen|hinzufügen|trennen|entfernen | <shown>)?""",
        "verbind[|e]|verknüpf[|e]|trenn[|e] (dich mit)? <my> google|outlook|icloud? kalender",
    ),
    rule(
        Meaning.SHOW_BIRTHDAY,
        """(wann ist | kennst du | vergiss | lösch[|e]) <my> geburtstag|geburtsdatum
            | wann habe ich geburtstag""",
        "<ask>? <my> geburtstag|geburtsdatum löschen|ändern|vergessen",
    ),
    rule(
        Meaning.WORK_OUT_DATE,
        "(welche[r|s] | was für ein) tag|wochentag|datum (ist es? | haben wir) {<date>}",
        "auf welchen tag|wochentag fällt {<date>}",
        "(wie lange | wie viele tage|wochen|monate) (ist|sind|dauert es)? noch? bis zum|zur|zu? {<date>}",
        "wann ist {ostern|pfingsten|weihnachten|himmelfahrt (# | <next> jahr)?}",
    ),
    rule(
        Meaning.IMPORT,
        "<ask>? (<my> alt[e|es]? tagebuch|einträge | tagebuch|einträge)? (aus|von _ _?)? importieren",
        "importier[|e] (<my> alt[e|es]? tagebuch|einträge)? (aus|von _ _?)?",
    ),
    rule(
        Meaning.DAILY,
        """frag[|e]|erinner[|e] mich <each_evening>? um {<clock>} <each_evening>?
            (nach <my> tag | an (das | <my>) tagebuch | daran? (in das)? tagebuch zu schreiben)""",
        "frag[|e] mich <each_evening> um {<clock>}",
        "frag[|e] mich <each_evening>",
        "frag[|e] mich <each_evening> (nach <my> tag | wie <my> tag war)",
        """<ask> <each_evening> nach <my> tag fragen | erinner[|e] mich <each_evening> an (das | <my>)
            tagebuch""",
        "<the>? tägliche frage|erinnerung (ein|einschalten)?",
        """<ask>? änder[|e]|stell[|e]|verschieb[|e]? <the> (abendfrage | tägliche frage) auf {<clock>}
            ändern|stellen|verschieben?""",
        "frag[|e] mich (lieber|stattdessen erst? | erst) um {<clock>}",
    ),
    rule(
        Meaning.LANGUAGE,
        """(sprich|rede|antworte|schreib (mit? mir)? auf? | sprichst du | wechsle zu|auf | auf)
            {<language_name>}""",
        "<ask> (mit mir)? auf? {<language_name>} sprechen|reden|antworten",
        "<ask>? <the>? sprache (ändern|wechseln|umstellen)? | änder[|e]|wechsle die sprache | andere sprache",
    ),
    rule(
        Meaning.KNOCK,
        "klopf[|e] erst|vorher|zuerst an? | <ask>? erst|vorher|zuerst? anklopfen",
        """frag[|e] mich? erst|vorher? bevor du mir? (ihn|sie|es|etwas | <a> <letter>
            | <letters>) schickst|sendest""",
    ),
    rule(
        Meaning.QUESTIONS,
        "<show>? <my> eigenen? fragen|interviewfragen <shown>?",
        "<ask>? <a>? neue|eigene? frage hinzufügen|entfernen|löschen | <ask>? (<my> | die) fragen ändern",
    ),
    rule(
        Meaning.COMPARE,
        """vergleich[|e] (<my> | die) antworten|interviews
            | <ask>? (<my> | die)? antworten|interviews vergleichen""",
        "wie haben sich <my> antworten verändert",
    ),
    rule(
        Meaning.LABEL,
        """nenn[|e]|benenn[|e] (ihn|sie|es | <the> <letter>) !(wie|was|nicht|schicksal|glück|zufall|liebe)
            {_ _? _? _?}""",
    ),
    rule(
        Meaning.WRITE_BACK,
        "<ask>? (auf <that_letter> | darauf)? zurückschreiben|antworten | schreib[|e] zurück",
    ),
    rule(
        Meaning.TOGETHER,
        """<want> dass <my>? _ (ihm|ihr auch | auch ihm|ihr?) (einen | <a> <letter>)? schreibt | <my> _
            soll (ihm|ihr auch | auch ihm|ihr?) (einen | <a> <letter>)? schreiben""",
        """<ask>? <a>? (gemeinsam[e|en|er] <letter> | gruppenkapsel|familienkapsel|gruppenbrief)
            (für _ _?)? erstellen|anlegen|machen?""",
        """kann|können|darf|dürfen _ _? _? auch (an _ | ihr|ihm)? schreiben""",
        """<ask>? andere (zum schreiben)? einladen""",
        "wie kann|können <my> _ ihr|ihm? auch (an _ | ihr|ihm)? schreiben",
    ),
    rule(
        Meaning.WRITE_TO,
        """<ask>? (<a> | noch <a>)? <letter> an|für {_+} schreiben|erstellen|verfassen?""",
        """(schreib[|e] | <ask> schreibe?) <a> <letter> an|für {_+}""",
        """<ask> an? {_ _? _?} <a> <letter> schreiben""",
        """<ask>? an {_ _? _?} schreiben""",
        "_* er|sie heißt {_} _* <want> (ihm|ihr auch? | auch ihm|ihr) (<a> <letter>)? schreiben",
    ),
    rule(
        Meaning.BACK,
        "ich|wir? bin|sind (wieder da|zurück | zurück) (aus dem urlaub)? | zurück aus dem urlaub | wieder da",
        """<ask>? (<my> | <the>)? <mail> (fortsetzen | wieder schicken|senden|zustellen|einschalten)
            | schick[|e] mir? wieder <my>? <mail> | <ask>? die? pause beenden""",
    ),
    rule(
        Meaning.HOUR,
        """(schick[|e]|send[|e]|liefere mir? | <want>) (<my> | <the>)? <letters> immer? um? {<clock>}
            (bekommen|erhalten)?""",
        "<ask>? (<my> | <the>)? <letters> immer? um? {<clock>} schicken|senden|zustellen",
        "<ask>? (<my> | <the>)? zustellzeit auf|um {<clock>} (ändern|setzen|stellen)?",
        "<ask>? (<my> | <the>)? zustellzeit|uhrzeit ändern",
        "können <my> <letters> lieber|stattdessen|auch? um|am? {<clock>} kommen|ankommen",
    ),
    rule(
        Meaning.BREAK,
        "(schreib[|e] mir | stör[|e]|nerv[|e] mich | meld[|e] dich) {<length>} (nicht|nichts) mehr?",
        "(schreib[|e] mir | nerv[|e] mich | meld[|e] dich) nicht|nichts mehr? {<length>}",
        "schick[|e] mir nichts mehr? {<length>}",
        "lass mich {<length>} in ruhe",
        """(schreib[|e] mir | meld[|e] dich | schick[|e] mir) (nicht|nichts vor
            | erst wieder? ab|am) {<date>} wieder?""",
        "nein? {heute abend? | jetzt | dies[e|en|es] woche|monat|wochenende} nicht",
        "nein? nicht {heute abend? | jetzt | dies[e|en|es] woche|monat|wochenende}",
        "(<want> | schick[|e] mir)? keine <mail> mehr? {<length>?} (schicken|senden|bekommen)?",
        "(<want> | schick[|e] mir)? {<length>} (keine <mail> | nichts) mehr? (schicken|senden|bekommen)?",
        """(pausier[|e] (<my> | <the>)? <mail>? | <want>? eine? pause | lass mich in ruhe
            | stör[|e] mich nicht | nicht stören | stopp) {<length>?}""",
        "<ask>? (<my> | <the>)? <mail> {<length>?} pausieren|anhalten|zurückhalten",
        "ich|wir bin|sind {!(heute|morgen) <length>} (weg|verreist|abwesend | im urlaub | nicht da)",
        "ich|wir bin|sind (verreist|abwesend | im urlaub) {<length>?}",
    ),
    rule(
        Meaning.REDATE,
        """<correction>* (mach[|e] daraus? | ich meinte | lieber|besser
            | änder[|e]|verschieb[|e] (es|das|ihn | das datum) auf) {<date>} daraus|draus?""",
        "<correction>* (<ask>? das? datum ändern | änder[|e] das datum | falsches|anderes datum)",
        "nein , {in|am <date> | <next> <date>}",
        """<correction>* (er|sie|es | der <letter>) soll|sollen (ihn|es|den)? doch? lieber erst?
            {<date>} ankommen|kommen|bekommen""",
    ),
    rule(
        Meaning.BIRTHDAY,
        """(<my> geburtstag|geburtsdatum ist | geburtstag|geburtsdatum | geboren | ich (habe geburtstag
            | bin geboren)) am|der? {# (# | <month>)*}""",
        "ich bin|wurde|habe am {# (# | <month>)*} geboren|geburtstag",
    ),
    rule(
        Meaning.PLACE,
        "nein ich|wir? bin|sind in {<place>}",
        "(ich? bin|wohne in | <my> zeitzone ist) {utc|gmt #}",
        """(ich|wir? bin|sind|wohne|wohnen|lebe|leben (jetzt|gerade|nun|wieder|zurzeit|inzwischen|momentan
            | aktuell|übrigens)* in | grüße aus | jetzt|gerade|zurück in) (der !(!(schweiz|türkei|ukraine))
            | den !(!(usa|niederlanden)))? {<place>} <stay>* gelandet|angekommen?""",
        "ich|wir? bin|sind (jetzt|gerade)? nach {<place>} gezogen|umgezogen|geflogen",
        """(stell[|e]|änder[|e]|setz[|e] (<my> | die) zeitzone auf | <my> neue? zeitzone ist jetzt?
            | zeitzone auf? !(ändern|einstellen)) {_ _? _?} (um|ändern|stellen)?""",
    ),
    rule(
        Meaning.LATEST_ENTRIES,
        """<show>? (<my> (tagebuch | einträge) | (<my> | <the>)? letzt[e|en|er] eintrag|einträge)
            <shown>?""",
    ),
    rule(
        Meaning.RECALL,
        "(was (habe ich | weißt du) | habe ich je|schon? etwas) über|zu {_+} geschrieben|gesagt|notiert?",
        """(such[|e]|find[|e] (in <my> tagebuch | im tagebuch) nach? | such nach | suche nach
            | zeig[|e] mir? (<my> | alle)? einträge über|zu|mit) {_+}""",
        """such[|e]|finde !(<a> | <my> | mich|dich|dir|ich|es|das|seit|noch|immer|schon|weiter|gerade|jetzt
            | dringend|neue[|n|s]) {_ _?} (im tagebuch)?""",
        """(wann|wo|wer|was | mit wem | wie lange|oft) (war|waren|hatte|hatten | habe|haben|bin|sind ich|wir
            !(_* (zeit|geburtstag|dran) $)) !(_* <musing>) _+""",
        """wann (hat|haben _ | ist|sind (<my> _ | !(<the> | <a> | <my> | es) _)) !(_* zeit|geburtstag|dran $)
            _+ %""",
        "was ist _+ passiert | (war|waren | habe|haben) ich|wir (schon|je|jemals) _+ %",
        """zeig[|e] mir? den? (#? <month> # | # <month> | gestern | letzt[e|en|es] woche|monat|jahr)
            | heute vor (<a> | <number>) <unit> | letztes jahr um diese zeit""",
    ),
)

LEAD_RULES = (
    rule(Meaning.POSTSCRIPT, "nachtrag ."),
    rule(Meaning.QUESTIONS, "(<a>? neue? frage hinzufügen | füg[|e] <a> frage hinzu | neue frage) . !$"),
)

BREAK_LENGTHS = (
    rule("", "jetzt | für? (eine weile | vorerst|erstmal)"),
    rule("tonight", "für? heute abend|nacht"),
    rule("today", "für? (heute | den rest des tages)"),
    rule("this week", "für? (diese woche | den rest der woche)"),
    rule("this weekend", "für? dieses|das wochenende"),
    rule("this month", "für? (diesen monat | den rest des monats)"),
)

RECALL_TRIGGER = """weißt du noch | erinnerst du dich | kannst du dich _* erinnern | damals als %
    | wann (war ich | waren wir) (zuletzt | das letzte mal?) | was ist aus _+ geworden"""

DRAFT_RULES = (
    rule(
        DraftWord.DONE,
        """((ich? bin)? fertig | das (war es | ist alles) | <ask>? (ihn|es|das
        | <the> <letter>)? versiegeln|abschicken
        | versiegle|versiegel (ihn|es|das | <the> <letter>)? | schick[|e] ihn|es|das ab)+""",
    ),
    rule(
        DraftWord.CANCEL,
        """(vergiss es | <ask>? (<the>? (entwurf | <letter>))? abbrechen|verwerfen | abbruch
        | <ask>? <the>? entwurf löschen | lösch[|e]|verwirf (das|ihn | <the> (entwurf | <letter>)))+""",
    ),
)

INTERVIEW_RULES = (
    rule(
        InterviewWord.SKIP,
        """(<ask>? ((die|diese frage?) | das)? überspringen | überspring[|e] (das | die|diese frage?)?
            | weiter
        | (zur)? nächste[|n] frage | nächste)+""",
    ),
    rule(
        InterviewWord.BACK, "(geh[|e] | eine frage?)? zurück | (zurück? zur)? vorherige[|n]|vorige[|n] frage"
    ),
    rule(
        InterviewWord.PAUSE,
        """(pause|stopp|später|abbrechen|pausieren | nicht jetzt | jetzt nicht | <ask> eine? pause machen
        | <ask>? das? interview beenden|pausieren|abbrechen | <ask>? später|morgen weitermachen
        | ich mache später|morgen weiter)+""",
    ),
    rule(InterviewWord.GREETING, "<greeting>+ | <greeting>? (ich? bin wieder da | wo waren wir)"),
)

LETTER_PHRASES = {
    "lead_in": "(, | und|aber) (<opening> | <ask>)*",
    "this_letter": "das|dies|es|ihn | dies[e|en]|den|die brief|nachricht|kapsel",
    "at_date": "!(!(in|im|am|an|um|zu|zum|morgen|übermorgen|heute|jede[n|s] | <next>))",
    "date_part": "<date_core> | <date_link> | oder|vielleicht|etwa|ungefähr",
    "clause_start": """daran|dran|dass|ob|wie|was|warum|wieder|nochmal|zurück|öffnen|lesen|schicken|erinnern
        | an !<date_core> | <the> !<date_core> | <this_letter> !<date_core>""",
}

LETTERS = LetterPatterns(
    around_date=(
        ("<lead_in> erinner[|e]|frag[|e] mich <at_date>", ""),
        ("<lead_in> (schick[|e]|send[|e]|zeig[|e]|öffne|lies) mir? <this_letter> erst? <at_date>", ""),
        ("<lead_in> (nicht öffnen|lesen vor|bis | öffnen erst? <at_date>)", ""),
        ("<lead_in> (nicht vor | erst <at_date>)", "öffnen|lesen"),
        ("^ <opening>* (brief|nachricht|notiz)? an|für <future_self> <at_date>", ", _"),
    ),
    date_core="<date_core>",
    after_date=". | , !<date_part> | <clause_start>",
)

# Only words that stress a statement may stand inside it, so a negation or another person's wish does not
# match.
DESPAIR_PHRASES = {
    "stress": """wirklich|nur|noch|echt|ehrlich|manchmal|oft|so|jetzt|heute|immer|ständig|wieder|endlich
        | lieber | am liebsten | bald|gleich|morgen|gestern|nacht|abend|schon|auch|halt|wohl|gerade|gar
        | jeden tag | absichtlich""",
    "wishes": "ich will|möchte|würde|wollte | will|möchte|würde|wollte ich | , will|möchte",
    "intends": "<wishes> | ich werde|werd|sollte|könnte | werde|werd|sollte|könnte ich",
    "pills": """(alle meine? | (eine|die ganze | eine) packung|schachtel | zu|ganz viele | eine handvoll)
        tabletten|pillen|schlaftabletten | eine überdosis tabletten?""",
    "deadly_place": """(von der|einer|dem|einem | vom) brücke|dach|hochhaus|balkon|klippe | aus dem fenster
        | vor den|einen|die|eine zug|bahn|lkw""",
    "self_harm": """mich <stress>* selbst|selber? <stress>*
            (umbringen|töten|erhängen|aufhängen|erschießen|verletzen|ritzen | <deadly_place> werfen|stürzen)
        | mir <stress>* (das leben nehmen | etwas|was antun | die pulsadern aufschneiden)
        | selbstmord|suizid begehen | <my> leben (beenden | ein ende setzen) | <deadly_place> springen
        | <pills> nehmen|schlucken | mit (<my> | dem) leben schluss machen""",
    "to_harm": """mich <stress>* selbst? (umzubringen | zu töten|erhängen|ritzen|verletzen)
        | mir (das leben zu nehmen | etwas|was anzutun) | <deadly_place> zu springen
        | <my> leben zu beenden""",
    "die": "sterben|verrecken|krepieren | tot sein | einschlafen und nie|nicht mehr|wieder? aufwachen",
    "live_on": "nicht mehr|länger (leben|weiterleben|existieren | aufwachen | da sein | am leben sein)",
    "figure_of_speech": """!, (vor lachen|scham|langeweile|peinlichkeit|neugier | wenn ich alt
        | lassen|für|als)""",
}

DESPAIR = """
    (<intends> <stress>* <self_harm> | <wishes> <stress>* <die>) !<figure_of_speech>
    | (<wishes> | ich kann|mag | kann|mag ich) <stress>* (<live_on> | nicht leben|weiterleben) ,
    | ich <stress>* (<self_harm> | <die> | <live_on>) will|möchte
    | , (sterben|umbringen | tot sein) will|möchte ich mich? <stress>* , | , leben will|möchte ich nicht mehr
    | (ich denke|denk|überlege | denke|denk|überlege ich) <stress>* (an|über selbstmord|suizid !(prävention)
        | (daran|darüber nach?)? <to_harm>)
    | (ich habe | habe ich) <stress>* (selbstmordgedanken|suizidgedanken | versucht|vor|beschlossen <to_harm>
        | mich <stress>* (geritzt | selbst|selber verletzt | absichtlich geschnitten|verletzt)
        | <pills> (auf einmal)? geschluckt | (zu viele tabletten | eine überdosis tabletten?) genommen
        | keine lust|kraft mehr (zu leben | weiterzuleben) , | keinen grund mehr? zu leben)
    | ich (bin | fühle mich) <stress>* suizidal|lebensmüde
    | (ich wünschte ich wäre | wäre ich) <stress>* (tot | nie geboren worden?) ,
    | ich wäre <stress>* besser? tot ,
    | (ich bring|bringe | bring|bringe ich | , bring|bringe) mich <stress>* selbst? um <stress>* ,
    | (ich nehm|nehme | nehm|nehme ich) mir <stress>* das leben , | ich tu|tue mir <stress>* etwas|was an ,
    | ich (ritze|erhänge|erschieße|töte mich | verletze mich <stress>* selbst | häng|hänge mich auf ,)
    | (ich spring|springe | spring|springe ich | ich werf|werfe|stürze mich) <stress>* <deadly_place> ,
    | <my> leben (hat keinen sinn mehr | ist nicht mehr? lebenswert)
    | (alle|familie|welt wäre|wären) <stress>* (ohne mich besser dran | besser dran ohne mich)
    | ohne mich wäre|wären (alle | die welt) besser dran | besser dran? wenn ich (tot | nicht mehr da) wäre
"""

TALK = gather_tables(globals())
