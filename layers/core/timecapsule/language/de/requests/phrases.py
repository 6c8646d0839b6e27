"""The runs of words that several rules share. A verb stands first in an order, and last after `<ask>`."""

PHRASES = {
    # Around a request.
    "greeting": """hallo/hi/hey/moin/servus/huhu/grüezi | guten morgen/tag/abend | grüß dich/gott
        | wie geht es dir? | (bist du | ist jemand) da""",
    "courtesy": "ok/danke/äh/ähm/hm/hmm/oh/ach/bot/sorry/entschuldigung | vielen dank",
    "opening": "<greeting> | <courtesy> | also/und/so/ja/jetzt/na/übrigens | sag , | lieber bot",
    "closing": "danke/bot/jetzt/nochmal/ok/sofort | vielen dank | für mich",
    "correction": "nein/ups/oops/halt/moment/warte/sorry",
    "want": "ich? (will/möchte/brauche/hätte/würde/muss)",
    "ask": """(kannst/könntest/würdest du | kann/darf/könnte ich | können wir | <want> | lass mich/uns
        | wie kann ich | wo kann ich) mir/mich/jetzt*""",
    "show": "zeig[|e] mir? | gib/nenn/sag mir | schick[|e] mir | <want> | <ask>",
    "shown": "zeigen/anzeigen/sehen/ansehen/anschauen/auflisten/geben/sagen",
    # What the bot keeps.
    "my": "mein[|e|en|em|er|es]",
    "the": "der/die/das/den/dem",
    "a": "ein[|e|en|em|er]",
    "letter": "kapsel/brief",
    "letters": "kapseln/briefe/briefen/zustellungen/nachrichten",
    "mail": "<letters> | <letter> | post/benachrichtigungen/erinnerungen/zustellung/alles",
    "that_letter": "(<my> | <the> | dies[e|en|em|er]) _? <letter>",
    "waiting": "versiegelt[|e|en]/wartend[e|en]/geplant[|e|en]/ausstehend[|e|en]/ungeöffnet[|e|en]/unterwegs",
    "returned": "geöffnet[|e|en]/zugestellt[|e|en]/angekommen[|e|en]/erhalten[|e|en]/zurückgekommen[|e|en]",
    "future_self": """<my> (zukünftig[es|en]/später[es|en]/älter[es|en]/zukunfts ich | zukunftsich)
        | mich selbst? (in der zukunft)? | die zukunft""",
    "interview": """(<the> | <a> | <my>)? neu[e|es]/jährlich[e|es]? interview/jahresinterview
        | die zehn/# fragen""",
    "my_data": """all[|e]? <my> (daten/einträge/texte/sachen/tagebuch | <letters>) | alles
        | alles was ich geschrieben habe""",
    # Dates and times. The date reader decides what they mean.
    "number": """# | zwei/drei/vier/fünf/sechs/sieben/acht/neun/zehn/elf/zwölf/vierzehn/fünfzehn/achtzehn
        | zwanzig/fünfundzwanzig/dreißig/vierzig/fünfzig/hundert/anderthalb/eineinhalb/zweieinhalb""",
    "unit": """minute[|n]/stunde[|n]/tag[|e|en]/woche[|n]/monat[|e|en|s]/jahr[|e|en|es]/jahrzehnt[|e|en]
        | wochenende""",
    "month": """januar/jänner/februar/märz/april/mai/juni/juli/august/september/oktober/november/dezember
        | jan/feb/apr/aug/sep/sept/okt/nov/dez""",
    "named_day": """montag/dienstag/mittwoch/donnerstag/freitag/samstag/sonnabend/sonntag/heute/morgen
        | übermorgen/weihnachten/heiligabend/silvester/neujahr/ostern/pfingsten/halloween/valentinstag
        | nikolaus/geburtstag/frühling/sommer/herbst/winter""",
    "part_of_day": "früh/morgens/vormittag[|s]/mittag[|s]/nachmittag[|s]/abend[|s]/nacht[|s]/mitternacht",
    "date_core": "<number> | <unit> | <month> | <named_day> | <part_of_day>",
    "next": "nächst[e|en|es|er]/kommend[e|en|es]/übernächst[e|en|es]/dies[e|en|es|em]",
    "date_link": """in/im/am/an/um/zu/zum/zur/vom/von/ab/bis/nach/und/uhr/halb[|e|en|es]/ende/anfang/rest/des
        | erst[e|en]/zweit[e|en]/dritt[e|en]/letzt[e|en]/jede[|n|s] | <the> | <a> | <my> | <next>""",
    "date": "<date_link>* <date_core> (<date_link> | <date_core>)*",
    "clock": "halb? <number> uhr? #? <part_of_day>? | <part_of_day> (um halb? <number> uhr?)?",
    "length": """für? (<date> | eine weile | vorerst/erstmal) | bis auf weiteres
        | bis ich (zurück bin | wieder da bin | bescheid sage | mich melde)""",
    # Words that follow "ich bin in" and name no place.
    "no_place": """<a> | <my> | <the> | dies[er|em]/eile/ordnung/sorge/not/gefahr/trauer/panik/form/therapie
        | behandlung/rente/elternzeit/quarantäne/sicherheit/gedanken/schwierigkeiten/dich/ihn/sie/stimmung
        | arbeit/kontakt/topform/tränen/jetzt/gerade/gut[er|en]/groß[er|en]/und/aber/mit/für/verliebt
        | bestform/hochform/urlaubsstimmung/feierlaune/verzug/rage/gelandet/angekommen/gezogen/umgezogen""",
    "place_word": "!(<no_place> | #) _",
    "place": "<place_word> <place_word>? <place_word>?",
    "stay": "jetzt/gerade/heute/momentan | zur zeit | für/bis/seit <date> | im urlaub",
    "musing": """nur/bloß/dabei | (die zeit | das jahr) hin/geblieben | falsch gemacht | du/dein[|e]
        | das für <a>""",
}
