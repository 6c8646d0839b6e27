"""Questions about the diary as a whole, about days and about interviews, in German."""

from timecapsule.language.recall_words import DiaryQuestions

_SHOW = "((zeige?|gib|lies|schick)( mir)?( mal)?|öffne|ich (will|möchte)|kannst du mir)"
_SHOWN = "( (zeigen|sehen|lesen|öffnen|anzeigen|vor))?"
_DIARY = "( (im|(in|aus) (meinem|dem)) tagebuch)?"
_DID = "(gemacht|geschrieben|erlebt|notiert|getan|aufgeschrieben)"

QUESTIONS = DiaryQuestions(
    courtesy="bitte|hey|hallo|und|also|sag mal|sag mir|danke|insgesamt|eigentlich|nochmal|bisher",
    a_year=r"""
        (letzte|diese|vorige|vergangene)[mnrs]? jahr(es)?|vor \w+ jahr(en)?|(das |dem )?(jahr )?\d\d\d\d
    """,
    leads="am an im in zu zum um vom von aus über der dem den das so denn alles",
    last="letztes letzte letzten vergangenes dieses",
    this_day=f"""
        (was (war|geschah|ist|passierte|habe? ich) |{_SHOW} )?(an diesem|diesen)
            tag( (früher|in (früheren|anderen) jahren))?( (passiert|los|{_DID}))?
        | heute vor jahren
    """,
    random_entry=f"""
        ({_SHOW} )?(noch )?(eine?n? )?(zufällige[nr]? (eintrag|tagebucheintrag|erinnerung|tag)|zufallseintrag
            | irgendeinen eintrag){_DIARY}{_SHOWN}
        | überrasche? mich
    """,
    count_mentions=f"""
        wie (oft|viele? male?) habe? ich (schon )?((über|von) )?SUBJECT{_DIARY} (erwähnt|geschrieben|genannt)
        | wie oft (kommt|taucht|wird) SUBJECT{_DIARY} (vor|auf|erwähnt)
        | wie ?viele einträge (erwähnen|(habe? ich |gibt es )?(über|zu|mit)) SUBJECT
    """,
    count_entries=f"""
        wie ?viele (tagebuch)?einträge( (habe? ich|gibt es|sind( es)?
            | hat mein tagebuch))?( schon)?{_DIARY}( WHEN)??( (geschrieben|gemacht))?
    """,
    year=f"""
        wie (war|lief) (mein )?(jahr|YEAR)( (für mich|so))?
        | ({_SHOW} )?(mein(en)? |den |einen )?(jahresrückblick( (für )?YEAR)?
            | rückblick (auf )?(mein )?(jahr|YEAR)){_SHOWN}
        | fasse? (mein )?(jahr|YEAR) zusammen
        | ({_SHOW} )?mein (jahr|YEAR)( im rückblick)?
    """,
    interview=f"""
        ({_SHOW} )?(mein |das )?(interview (von |vom |aus )?YEAR|YEAR interview){_SHOWN}
        | {_SHOW} mein (letztes )?interview{_SHOWN}
    """,
    change="""
        (wie )?(haben|hat) sich SUBJECT (verändert|geändert|entwickelt)
        | (sind|ist) meine? SUBJECT (eingetroffen|wahr geworden|eingetreten)
        | (haben|hat) sich meine? SUBJECT (erfüllt|bewahrheitet)
        | (stimmten|vergleiche?) meine SUBJECT
    """,
    answer=r"(was|wer|wo(vor|ran|rauf|für)|welche\w*|wie) (?!für ein)SUBJECT (im |in |für )?YEAR( SUBJECT)?",
    any_answer=r"""
        (was|wer|wo(vor|ran|rauf|für)|welche\w*|wie)( \w+)? (hatte|habe?|war|waren|fürchtete|glaubte) SUBJECT
    """,
    days=f"""
        was (habe? ich|haben wir) WHEN{_DIARY} {_DID}
        | was (war|ist) WHEN (passiert|los|geschehen|gewesen)
        | (was (war|geschah|passierte|schrieb ich)|{_SHOW}( (meine |die )?einträge)?|einträge|wie war) WHEN
        | (?=im (winter|frühling|sommer|herbst)|heute vor)WHEN
    """,
    topics={
        10: "vorhersage|vorhergesagt|prognose|vorausgesagt",
        2: "angst|ängste|(ge|be)?fürchte|sorgen",
        5: "wichtigsten (menschen|personen)",
        1: "wichtig|priorität",
        3: "(ge)?glaub|überzeugung",
        4: "(normale|typische|gewöhnliche)r tag|alltag",
        6: "(ge)?arbeitet|projekt",
        7: "vorgestellt|erwartung",
        8: "(an)?gewohnheit|stolz|geschämt",
        9: r"rat(schlag)?\b|geraten",
    },
    the_interview="interview",
    fillers="""
        (ge|be)?antwort|(ge)?frag|größte|grösste|meisten|schlimmste|damals|früher
            | leben|jahr|drei|3|gesagt|gegeben|gab|hatte|waren|welche|wo[rv]
    """,
)
