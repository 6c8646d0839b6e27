"""The cues of what is said to the bot in a draft. `language.requests.cues` describes them."""

from timecapsule.language.requests.cues import Cues

CUES = Cues(
    undoing="""rückgängig | falsche[|r|s|n] (chat|foto|bild|nachricht|fenster) | (aus versehen
        | versehentlich) _? (geschickt|gesendet|abgeschickt|gedrückt) | nicht (in|für den | zum | teil
        des|vom) brief[|s|es] | (sollte|soll|gehört) da? nicht mit? (rein|hinein) | wollte ich nicht
        (schicken|senden|abschicken) | war für den bot | ^ <aside_lead>* (vertippt|tippfehler) $ | war ein
        versehen weg damit | nicht übernehmen $""",
    removing="""lösch[|e|en|st]|entfern[|e|en]|streich[|e|en]|rausnehmen|herausnehmen|weglassen
        | (nimm|lass) das|die|den|diese[|n] _? _? _? _? _? raus|heraus|weg""",
    dropping="ignorier[|e|en]|verwirf|verwerfen|zurücknehmen | nimm _* zurück",
    changing="änder[|e|n]|korrigier[|e|en]|bearbeite[|n]|ersetz[|e|en]|tippfehler",
    pointing="das (, | wieder|raus|weg|löschen|entfernen|streichen|rausnehmen|foto|bild|video|aus)",
    last_message="""(letzte[|n|r]|vorige[|n]|vorherige[|n]) (nachricht[|en]|zeile|satz|foto|bild
        | sprachnachricht|absatz | teil|video|löschen|wieder|raus | ,) | diese[|n] nachricht|zeile|satz
        | was ich gerade|eben? (geschrieben|geschickt) habe""",
    earlier_part="""(teil|satz|stelle|zeile|absatz|nachricht) (mit|über|wo|von)
        | (erste[|n]|zweite[|n]|dritte[|n]) (nachricht|satz|zeile|absatz)""",
    afterwards="später|nachher|danach|nachträglich|hinterher",
    previewing="""vorschau | was habe ich (bisher|schon | bis jetzt) (so|alles)* (geschrieben | $) | was
        steht (bisher|schon|jetzt | bis jetzt)* (im brief|entwurf | drin) | wie sieht <the_draft> _? _?
        aus | wie viele nachrichten | ^ <aside_lead>* (was|wie|zeig[|e] | <ask>) _* (bisher | bis jetzt)
        _* (geschrieben|drin|steht|brief|text) | ^ <aside_lead>* <ask> _* (durchlesen|gegenlesen | drüber
        lesen|schauen) | drüberlesen | in der kapsel drin""",
    seeing="""zeig[|e|st] (du? mir | den|meinen|entwurf) | anzeigen|vorlesen | <ask> _*
        (zeigen|sehen|ansehen|anschauen | lesen|durchlesen|prüfen) | lies mir | zeig[|e] was | lies _? vor""",
    written="entwurf | den|meinen ganzen|bisherigen? brief|text | was ich _? _? (geschrieben|habe) | bisher",
    readdressing="""für jemand[|en] ander[s|en|es] | empfänger (ändern|wechseln) | falscher empfänger
        | brief ist nicht für mich""",
    addressing="""(schick[|e]|send[|e]|adressier[|e]) (ihn|es|das | <the_draft>) _? an | (soll|geht) _? an
        | ^ <aside_lead>* (der|dieser? brief) (ist)? _? für | nicht für mich sondern? für | empfänger[|in]
        | soll _? an _* gehen | sondern an | kriegen|bekommen soll das|ihn""",
    timing="""(schick[|e]|send[|e]|verschick[|e]|liefere|versiegle|stell[|e]) (ihn|es|das|mir | <the_draft>)
        | zustellen|zustellung | verschicken|abschicken|zustelldatum|datum | soll _*
        (ankommen|rausgehen|zugestellt|aufgehen|bekommen) | <ask> _* (schicken|senden|bekommen|erhalten)
        | schicks | den termin""",
    finishing="""versiegel[|n]|versiegle | kannst _? _? abschicken | brief ist fertig | fertig mit dem
        brief|schreiben""",
    giving_up="""(<removing> | verwirf) den (ganzen brief | ganzen? entwurf) | den ganzen brief
        löschen|verwerfen | brief (neu | von vorn[|e]) (anfangen|beginnen)""",
    enquiring="""% | ^ <aside_lead>* (wie|kann|wann|wo|wer|welche|gibt | ich möchte|will das datum) | ^
        <aside_lead>* (wieviele|was) | ^ geht das""",
    machinery="""entwurf[|s]|bot|verschlüsselt|abo|einstellungen|benachrichtigung|benachrichtigt|link
        | kapseln|empfänger | zeitzone|limit|zeichenlimit|längenbegrenzung|zustelldatum|lieferdatum
        | braucht _ _? (telegram | die app)""",
    workings="""(foto[|s]|bild[|er]|video[|s]|sprachnachricht[|en]|datei[|en]) _?
        (hinzufügen|anhängen|einfügen|schicken | mitschicken|hinzu|an) | datum _? _?
        (ändern|wählen|verschieben|einstellen) | ändere ich das datum | früher öffnen | <afterwards> _? _?
        (hinzufügen|ergänzen) | ist das hier? (kostenlos|gratis) | kostet das (was|etwas | $) | wann
        (kommt <the_draft> an | wird _ _? zugestellt) | wie (bekommt|erhält|kriegt) _ (ihn | <the_draft>)
        | wie lang darf | (wird|werden|wurde|ist) _ _? gespeichert | meine briefe | wie
        (versiegle|verschicke|speichere) ich | handy|nummer (verliere|wechsle) | wie viele briefe habe ich
        | gehen|geht auch? (foto[|s]|bilder|video[|s]|sprachnachrichten) | per (mail|email | e mail)""",
    asking_how="kann|darf|muss ich|man|sie|er % | ^ <aside_lead>* (wie|wo)",
    handling="""verschicken|abschicken|zustellen|zustellung|versiegeln|datum|bearbeiten|löschen|stornieren
        | bezahlen|konto|telegram|app|herunterladen|passwort|zeichen|anhängen""",
    other_words="""<aside_lead> <ask> <date_core> ich mir mich mein meine meinen wir er sie es ihn ihm ihr
        das der die den dem des ein eine einen dies diese dieser hier da in im an am auf aus mit von vom
        zu zum für bis vor und oder aber wenn ob nicht nein ja was wie wann wo wer welche schon noch
        nochmal wieder alles ganz ganzen auch nur jetzt gerade ist war sind habe hat wird kann soll muss
        möchte will mach mache machen man lieber brief nachricht text geschrieben fehler falsch quatsch
        vorher abschicken funktioniert passiert gibt <date_link> werde einmal ungefähr sondern erst
        schnell komplett bisherigen übrigens satz eben sprachnachricht gib denn""",
    to_the_reader="""(^ | !(kannst|könntest|würdest|zeigst|löschst) _) du
        | dich|dir|dein[|e|en|em|er|es]|hoffe | hoffentlich|nie|niemals|immer|leben|liebe|leute|wünschte
        | gibt es _* noch | nicht mehr? (<removing> | rückgängig) | <removing> _? _? nicht $""",
    third_person="sie|er|ihn|ihm|ihre[|m|n|r]|seine[|m|n|r] | mein[|e] sohn|tochter|kind",
    in_doubt="""<removing> das|die|den? <last_message> von | für gott|erwachsene | an|für
        (die|den|das|eine|einen|ein) !(mama|papa|oma|opa|kinder|enkel|#) _ $ | ~ ^ (vergiss es | mach es
        rückgängig | lass das weg | das gehört da nicht rein | falsches fenster | kann das jemand lesen
        | für jemand ander[s|en] | ich? bin (zurück | wieder da) | hilfe | !# <number> <unit>) $ | ^
        der|die|das !(brief|kapsel|hier) _ soll""",
)
