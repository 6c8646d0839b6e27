"""What is said to the bot in the middle of a letter or an interview."""

from timecapsule.language.requests.asides import Aside, AsideTables, InterviewAside

ASIDES = AsideTables(
    phrases={
        "aside_lead": "<courtesy> | nein|ups|oops|halt|moment|warte|also|und|so",
        "the_draft": "(der|den|mein[|en]|diese[r|n]) (brief|entwurf)",
        "last_message": """(die|den|das|meine) (letzte[|n]|vorige[|n])
            (nachricht|zeile|satz|foto|bild|sprachnachricht|absatz)? | diese nachricht|zeile""",
        "all_done": "(ich bin)? fertig | das (war es | ist alles)",
        "no_name": """notfälle|glück|liebe|zeiten|tage|momente|stunden|regentage|gott|mut|kraft|trost
            | erinnerungen | schlechte|schwere|dunkle|traurige|gute _""",
        "coming_of_age": """(zu|an) ihrem|seinem # geburtstag? | (zum|am) # geburtstag von _ | wenn (sie|er
            | !(du|ich|es) _) # (jahre alt)? wird|ist""",
    },
    in_draft={
        Aside.TAKE_BACK: (
            """<ask>? (mach[|e])? (das | <last_message>)? rückgängig machen? |
            (lösch[|e]|entfern[|e]|streich[|e]) (das | <last_message>) wieder? | <ask>? (das |
            <last_message>) löschen|entfernen|rausnehmen | nimm (das | <last_message>) wieder?
            raus|heraus""",
            """das (gehört|sollte|soll|war) nicht (in|für den | zum | teil des) brief[|s|es] | falscher
            chat | aus versehen geschickt|gesendet""",
        ),
        Aside.SHOW: (
            """zeig[|e] mir? (<the_draft> | entwurf) | <ask>? (<the_draft> | entwurf)
            sehen|zeigen|anzeigen|lesen | vorschau""",
            """was habe ich (bisher|schon | bis jetzt) geschrieben | was habe ich (bisher | bis jetzt) |
            zeig[|e] mir? was ich bisher|schon? geschrieben? habe | was steht bisher|schon? im
            brief|entwurf""",
        ),
        Aside.SOMEONE_ELSE: ("((das | <the_draft>) ist)? für jemand[|en] anders|anderen|anderes",),
        Aside.WHEN: (
            """<all_done>* (schick[|e]|send[|e]|liefere) (ihn|es|das | <the_draft>) {_+} ab|los|raus?""",
            "<all_done>* (er|es | <the_draft>) soll {_+} ankommen|kommen",
            "{<coming_of_age>}",
        ),
        Aside.LETTER_IS_FOR: ("<the_draft> (ist für | geht an) {!<no_name> _+}",),
        Aside.THIS_IS_FOR: ("das|der hier? (ist für | geht an) {!<no_name> _+}",),
        Aside.ABOUT_THE_BOT: (
            """hilfe | wie funktioniert (das hier | der|dieser bot) | wer kann (das hier? | <the_draft>)
            lesen|sehen | ist das kostenlos|verschlüsselt""",
            """wie? kann ich ((ihn|es | <the_draft>) früher öffnen | das datum später? ändern | ein?
            foto|fotos hinzufügen|anhängen)""",
        ),
        Aside.NAMES_THE_BOT: ("_* (bot|kapsel[|n] | meine briefe) _*",),
    },
    in_interview={
        InterviewAside.WAIT: (
            """lass mich (nachdenken|überlegen) | (einen|eine)? (moment|augenblick|sekunde) | eine minute
            | warte | ich (überlege noch? | muss nachdenken|überlegen) | hm|hmm""",
        ),
        InterviewAside.CHANGE_LAST: (
            """<ask>? meine|die? letzte|vorige antwort ändern|korrigieren | ändere meine|die
            letzte|vorige antwort""",
        ),
        InterviewAside.CHANGE: (
            """(<ask> | ändere)? meine|die? antwort (auf|zu|zur) die? {_} frage ändern|korrigieren?""",
            "(<ask> | ändere)? meine|die? antwort (auf|zu) frage {_} ändern|korrigieren?",
            "<ask>? meine|die {_} antwort ändern|korrigieren",
        ),
    },
    numbers="erst|eins zwei dritt|drei vier fünf sechs sieb acht neun zehn",
)
