"""How a letter says when it should come back."""

from timecapsule.language.requests.language import LetterPatterns

PHRASES = {
    "lead_in": "(, | und/aber) (<opening> | <ask>)*",
    "this_letter": "das/dies/es/ihn | dies[e|en]/den/die brief/nachricht/kapsel",
    "at_date": "!(!(in/im/am/an/um/zu/zum/morgen/übermorgen/heute/jede[n|s] | <next>))",
    "date_part": "<date_core> | <date_link> | oder/vielleicht/etwa/ungefähr",
    "clause_start": """daran/dran/dass/ob/wie/was/warum/wieder/nochmal/zurück/öffnen/lesen/schicken/erinnern
        | an !<date_core> | <the> !<date_core> | <this_letter> !<date_core>""",
}

LETTERS = LetterPatterns(
    around_date=(
        ("<lead_in> erinner[|e]/frag[|e] mich <at_date>", ""),
        ("<lead_in> (schick[|e]/send[|e]/zeig[|e]/öffne/lies) mir? <this_letter> erst? <at_date>", ""),
        ("<lead_in> (nicht öffnen/lesen vor/bis | öffnen erst? <at_date>)", ""),
        ("<lead_in> (nicht vor | erst <at_date>)", "öffnen/lesen"),
        ("^ <opening>* (brief/nachricht/notiz)? an/für <future_self> <at_date>", ", _"),
    ),
    date_core="<date_core>",
    after_date=". | , !<date_part> | <clause_start>",
)
