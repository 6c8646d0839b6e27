"""What is said to the bot in the middle of a letter or an interview, or after the evening question."""

from timecapsule.language.de.cues import CUES
from timecapsule.language.requests.asides import Aside, AsideTables, Correction, EveningAside, InterviewAside

ASIDES = AsideTables(
    phrases={
        "aside_lead": "<courtesy> | nein|ups|oops|halt|moment|warte|also|und|so",
        "the_draft": "(der|den|mein[|en]|diese[r|n]) (brief|entwurf)",
        "all_done": "(ich bin)? fertig | das (war es | ist alles)",
        "no_name": """notfälle|glück|liebe|zeiten|tage|momente|stunden|regentage|gott|mut|kraft|trost
            | erinnerungen | schlechte|schwere|dunkle|traurige|gute _""",
        "coming_of_age": """(zu|an) ihrem|seinem # geburtstag? | (zum|am) # geburtstag von _ | wenn (sie|er
            | !(du|ich|es) _) # (jahre alt)? wird|ist""",
        "hold_on": "warte|moment|halt|augenblick",
        "a_second": """<hold_on> (eine sekunde|minute | einen moment|augenblick) | eine? sekunde | einen
            moment|augenblick | (ich? bin)? gleich (wieder da | zurück)""",
        "called_away": """es (klingelt|klopft | hat geklingelt) (an der tür)? | (da? ist jemand | jemand
            ist) an der tür | das? telefon klingelt | das baby (weint | ist wach|aufgewacht)""",
        "excuse": "<called_away> | ich? bin zu|so? müde | es ist schon? spät | ich? muss _ _? _? _? | und",
        "need_a_break": """ich? (brauch[|e]|mach[|e]|möchte|will) jetzt? eine? kurze|kleine? pause machen?
            | (<ask> | machen wir) eine? kurze|kleine? pause machen? | ich? muss jetzt? (los|weg|aufhören) |
            (genug|schluss | das reicht) für heute|jetzt | <ask> (hier | für heute) aufhören""",
        "later_on": "später|morgen|nachher | heute abend | ein andermal | ein anderes",
        "finish_later": """(ich? (mach[|e]|schreib[|e]) | wir machen | machen wir) (das|hier|damit |
            <the_draft> | den rest)* <later_on> (weiter|fertig | zu ende) | <ask>? (das | <the_draft>)?
            <later_on> (weitermachen|weiterschreiben|fertigmachen | weiter|fertig machen|schreiben)""",
        "here_again": """(ich? bin)? wieder da | ich? bin zurück | da bin ich wieder | wo (war ich | waren
            wir) stehengeblieben?""",
        "who_reads": """(wer kann | kann (sonst|noch)? jemand ander[s|es]?) (das hier? | <the_draft> |
            meine antworten) (sonst|noch|alles)* (lesen|sehen|mitlesen) | kann das hier? (sonst|noch)?
            jemand ander[s|es]? (lesen|sehen|mitlesen) | ist das hier? (privat|vertraulich|verschlüsselt)""",
        "the_entry": "(den|diesen|meinen) heutigen|letzten? (eintrag|tagebucheintrag) (von heute)?",
    },
    cues=CUES,
    in_draft={
        Aside.TAKE_BACK: (
            "(die|diese) frage[|n] war[|en] für|an dich nicht für|an _ (nimm sie raus | lösch[|e] sie)?",
        ),
        Aside.WAIT: ("<a_second> <called_away>? | <hold_on>+ <called_away> | <called_away> <a_second>",),
        Aside.PAUSE: ("(<need_a_break> | <excuse>)* <finish_later> (<need_a_break> | <called_away>)*",),
        Aside.RETURN: ("<here_again>",),
        Aside.WHO_READS: ("<who_reads>",),
        Aside.BORN: (
            "sie|er ist|wurde am? {_+} geboren",
            "sie|er hat am? {_+} geburtstag",
            "ihr|sein geburtstag ist am|der? {_+}",
        ),
        Aside.WHEN: (
            """<all_done>* (schick[|e]|send[|e]|liefere) (ihn|es|das | <the_draft>) {_+} ab|los|raus?""",
            "<all_done>* (er|es | <the_draft>) soll {_+} ankommen|kommen",
            "{<coming_of_age>}",
        ),
        Aside.LETTER_IS_FOR: ("<the_draft> (ist für | geht an) {!<no_name> _+}",),
        Aside.THIS_IS_FOR: ("das|der hier? (ist für | geht an) {!<no_name> _+}",),
        Aside.SIGN: (
            "(unterschreib[|e]|signier[|e]) (ihn|es|das | <the_draft>)? mit|als {_ _?} (statt|nicht _+)?",
            "<ask> (ihn|es|das | <the_draft>)? mit|als {_ _?} (statt _ _?)? unterschreiben|signieren",
        ),
        Aside.ABOUT_THE_BOT: ("hilfe | wie funktioniert das hier",),
        Aside.NAMES_THE_BOT: ("_* (bot|kapsel[|n]|link | meine briefe) _*",),
    },
    in_interview={
        InterviewAside.PAUSE: (
            """(<need_a_break> | <excuse>)* (<need_a_break> | <finish_later>) (<need_a_break> |
            <called_away>)*""",
            "<finish_later> , _+",
            """(<need_a_break> | <excuse>)* (ich? (antworte|mach[|e] das) <later_on> | frag[|e] mich
            <later_on> | <ask> das <later_on> machen)""",
        ),
        InterviewAside.UNCLEAR: (
            """((was|wie) meinst du (das|damit)? | was (heißt|bedeutet) das | wie ist das gemeint | (ich?
            versteh[|e] (die frage | das) | (die frage | das)? versteh[|e] ich) nicht ganz? | <ask> (das
            | die frage) (erklären | anders formulieren))+""",
        ),
        InterviewAside.RETURN: ("<here_again>",),
        InterviewAside.WHO_READS: ("<who_reads>",),
        InterviewAside.WAIT: (
            "(<a_second> | <called_away>)+",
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
    in_evening={
        EveningAside.DELETE: (
            "(lösch[|e]|entfern[|e]) <the_entry> | <ask>? (<the_entry> | heutigen eintrag) löschen|entfernen",
        ),
        EveningAside.TAKE_BACK: (
            """das (war|ist|sollte|soll|gehört) (nicht (für|in das|mein tagebuch | meine antwort) gedacht?
            | kein eintrag) | speicher[|e] das nicht | (nimm|lösch[|e]) das aus dem tagebuch raus?""",
        ),
        EveningAside.SKIP: (
            """(heute? nichts (besonderes|neues | zu berichten)? heute?)? <ask>? heute? (überspring[|e|en]
            | ich? passe ich? | auslassen | kein eintrag) heute?""",
        ),
        EveningAside.ASK_AT: (
            "frag[|e] mich? (lieber|besser|erst|schon|stattdessen)* um {<clock>} (, _*)?",
            "<ask> (lieber|besser|erst|schon|stattdessen)* um {<clock>} fragen (, _*)?",
            "frag[|e] mich? lieber? später|früher | <ask> später|früher fragen",
        ),
        EveningAside.REQUEST: (
            """kannst|könntest du _* (zeigen|ändern|löschen|aufhören|fragen|schicken|erinnern|speichern) _*
            | wie|wo|wer|kann _* (tagebuch|bot|kapsel[|n]) _* %""",
        ),
        EveningAside.ARRIVED: (
            """(ich? bin | wir? sind)? (jetzt|endlich)* (wieder|zurück|daheim|zuhause | zu hause)+ in
            {<place>} (, _*)?""",
            "(ich? bin | wir? sind)? (gerade|endlich|heute|gut)* in {<place>} gelandet|angekommen (, _*)?",
        ),
    },
    after_an_entry={
        Correction.DAY: (
            "das war schon|von|für? gestern|vorgestern (nicht heute)?",
            "verschieb[|e] das|es auf gestern",
            "falscher tag",
        ),
        Correction.WORDS: (
            "ich meinte _ _? und? nicht _ _?",
            "ändere|ersetze _ _? in|zu|durch _ _? (im eintrag)?",
            "<ask> (im eintrag)? _ _? in|zu|durch _ _? ändern|ersetzen",
            "wie (korrigiere|ändere|bearbeite) ich (einen|den fehler|tippfehler|eintrag)",
            "wie? kann ich (einen|den fehler|tippfehler|eintrag) noch? korrigieren|ändern|bearbeiten",
        ),
    },
    numbers="erst|eins zwei dritt|drei vier fünf sechs sieb acht neun zehn",
)
