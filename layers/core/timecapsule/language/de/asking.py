"""Questions about the bot in German, and the shape of a request. `requests.py` takes these in."""

from timecapsule.language.requests.language import rule
from timecapsule.language.requests.meanings import Meaning

PHRASES = {
    "asking": """% | ^ <opening>* (<ask> | wie|wo | kann man
        | mach|zeig|gib|stell|änder[|e]|lösch[|e]|schick[|e]|schalt[|e]
        | verschieb[|e]|erinner[|e]|füg[|e]|erklär[|e])""",
    "about_the_bot": """du|dir|dich|dein[|e|en|er]|bot|app|telegram|kapsel[|n]|brief[|e|en]
        | tagebuch|einstellen|einstellung[|en]|link|benachrichtigungen
        | zustellung|foto[|s]|video[|s]|sprachnachricht[|en] | ^ <opening>* (kann man | geht das|es
        | ist es möglich | wie geht|funktioniert das | wie|wo (ändere|lösche|stelle|schicke|füge ich
        | kann man | kann ich _* ändern|löschen|hinzufügen|schicken|ausschalten))""",
    "to_oneself": "^ <opening>* (soll|sollte ich | ob | warum|wieso bin|habe|hat|ist ich|er|sie)",
    "what_if": "(und | und? was (ist|passiert|geschieht|wird|wäre)? (mit|aus _ _?)?) wenn|falls",
    "this_bot": "(<the> | dies[er|en|e]) bot|dienst|server|app | telegram|du|dich",
}

RULES = (
    rule(
        Meaning.IF_BOT_ENDS,
        """<what_if> es? <this_bot> (irgendwann | in <date>)? (verschwinde[t|st]|stirb[t|st]
            | nicht mehr (gibt|existier[t|st]|läuf[t|st]|funktionier[t|st] | da ist|bist)
            | weg|offline ist|bist|geh[t|st] | abgeschaltet|eingestellt|gelöscht wird|wirst)""",
        "gibt es <this_bot> (in <date> auch? noch | auch? noch in <date>)",
        "<want> _+ . gibt es <this_bot> (in <date> auch? noch | auch? noch in <date>)",
    ),
    rule(
        Meaning.IF_I_DIE,
        """<what_if> (ich vorher|dann? (sterbe | tot bin | nicht mehr (lebe | da bin))
            | mir etwas|was passiert|zustößt) (bevor _+)?""",
    ),
    rule(
        Meaning.IF_LINK_UNOPENED,
        """<what_if> (_ _? den link nie|nicht? öffne[t|n]|anklickt|verliert|benutzt
            | der link nie|nicht geöffnet wird | _ _? kein telegram hat)""",
        """(_+ ,)? wie bekommt|kriegt|bekommen|kriegen (sie|er | <my> _) (ihn|das|es | <the> (<letter>
            | <letters>)) dann? (ohne _)? %""",
        "<what_if> _ _? noch? kein handy hat",
    ),
    rule(
        Meaning.IF_ACCOUNT_CHANGES,
        """<what_if> (ich (<my> | <the> | <a>)? (neue[|s|n]|andere[|s|n])?
            nummer|handynummer|telefonnummer|handy|konto|account|telegram (oder _ _?)?
            wechsle|wechsel|ändere|verliere|lösche|habe|bekomme|kriege | sich <my> nummer ändert)""",
        """<what_if> ich <my> handy|nummer|konto verliere|wechsle|ändere oder (<my> | <the>)
            handy|nummer|konto verliere|wechsle|ändere""",
    ),
    rule(
        Meaning.COST,
        """(was|wieviel | wie viel) koste[t|st] (das hier? | es | <this_bot>) | kostet (das hier? | es
            | <this_bot>) etwas|was|geld | ist|bist (das hier? | es
            | <this_bot>) kostenlos|gratis|umsonst|kostenpflichtig
            | muss ich|man dafür? etwas|was? zahlen|bezahlen %""",
    ),
    rule(
        Meaning.EMAIL,
        """(<ask> | geht das | schick[|e] mir? | schickst|verschickst du) (<my> | <the>)? (<letter>
            | <letters> | das|es|sie|ihn)? auch? per|als? (e? mail[|s]
            | email[|s]) schicken|senden|verschicken|bekommen|kriegen?""",
    ),
    rule(
        Meaning.CHANGE_SEALED,
        """(wie? kann|darf ich|man) ((ihn|sie|es | <a> <letter>
            | <the> <letter>)? auch|schon? (früher|vorzeitig|vorher|eher) öffnen|lesen|aufmachen
            | noch? <a> tippfehler|schreibfehler noch? korrigieren|ändern|ausbessern | (<a> | <my>
            | <the>) versiegelte[|n] <letter> noch? ändern|bearbeiten|korrigieren)""",
    ),
    rule(
        Meaning.FOR_ME,
        "<correction>* (doch|lieber|eigentlich)+ an|für mich selbst|selber?",
        """<correction>* eigentlich? (der|das|er ist|war|soll | ist|war|soll der|das|er)
            (doch|lieber|eigentlich)* an|für mich selbst|selber? gedacht|gehen?""",
    ),
    rule(
        Meaning.WRONG_LINK,
        """(_+ ,)? ich? habe? (den falschen link | den link (aus versehen | versehentlich))
            geöffnet|angeklickt|benutzt""",
        "<correction>* (falscher link | der link ist|war nicht für mich)",
    ),
    rule(
        Meaning.SAME_PERSON,
        "_ _? ist _ _? (das ist)? (dieselbe|dasselbe | <the> gleiche|selbe) person|kind",
        "_ _? und _ _? sind (dieselbe|dasselbe | <the> gleiche|selbe) person|kind",
    ),
    rule(
        Meaning.FROM_WRITERS,
        "wer (hat mir geschrieben | schreibt mir) | von wem sind die|meine briefe",
        "was hat mir? <my>? _ mir? geschrieben",
        """(gibt es | ist | habe ich) auch? (einer|einen|etwas|was | <a> <letter> | <letters>) von
            <my>? _ da|dabei?""",
    ),
    rule(
        Meaning.FROM_INVITED,
        """hat <my>? _ (schon (ihren|seinen brief?)? | ihren|seinen brief? schon?) geschrieben | wer
            hat schon|bisher alles? geschrieben""",
    ),
    rule(
        Meaning.PROMPT,
        """(ich? weiß nicht | (ich? habe)? (keine ahnung|idee
            | keinen|kein plan)) was|worüber ich schreiben soll|könnte
            | was|worüber soll|könnte|kann ich schreiben""",
        """(gib mir | hast du) (eine|ein paar? idee[|n]|anregung[|en]|schreibidee | ein thema
            | einen vorschlag) | mir fällt nichts ein""",
    ),
    rule(
        Meaning.SETTINGS,
        "(<show> | öffne | wo (sind | finde ich))? (<my> | <the>)? einstellungen (<shown> | ändern|öffnen)?",
    ),
    rule(
        Meaning.KEEPSAKE,
        """(<show> | mach[|e] mir?)? (<my> | <the> | <a>)? (andenken|erinnerungsstück
            | kopie <my> versiegelten <letters>) machen|erstellen|haben?
            | <ask>? eine? kopie behalten|aufbewahren""",
    ),
    rule(
        Meaning.DELETE_AN_ENTRY,
        "lösch[|e] bitte? den|meinen eintrag|tagebucheintrag über|vom|von|zu|zum|zur {_+}",
    ),
    rule(
        Meaning.BOOK,
        """(mach[|e]|erstell[|e] mir? (daraus | aus <my> tagebuch)? (ein|mein) buch daraus|draus?
            | <ask>? (ein|mein) buch machen|erstellen | mein buch)""",
        """(<show> | mach[|e]|erstell[|e] mir?)? (ein|mein|das)? buch für|von|vom|aus|über?
            {<a_year>} machen|erstellen?""",
    ),
    rule(
        Meaning.STOP_DAILY,
        """hör[|e] auf mich? (<each_evening> | nach <my> tag)+ zu fragen|erinnern
            | frag[|e]|erinner[|e] mich <each_evening>? nicht mehr? (<each_evening> | nach <my> tag)+
            | frag[|e] mich abends nicht mehr""",
        """<ask>? <the>? (tägliche[|n]|abendliche[|n] frage[|n]|erinnerung[|en]
            | abendfrage) aus|ausschalten|abschalten|abstellen
            | (schalt[|e]|stell[|e]|mach[|e]) <the> (tägliche[|n] frage[|n]|erinnerung
            | abendfrage) aus|ab""",
    ),
)
