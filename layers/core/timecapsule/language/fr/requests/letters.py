"""How a letter says when it should come back."""

from timecapsule.language.requests.language import LetterPatterns

PHRASES = {
    "lead_in": "(, | et/mais) (<opening> | <ask>)*",
    "this_letter": "ça/ceci | ce message | cette/la <letter>",
    "at_date": "!(!(dans/le/l/la/à/au/en/pour/demain/après/ce/chaque/tous | <named_day>))",
    "date_part": "<date_core> | <date_link> | ou/environ/vers | peut être",
    "clause_start": """que/si/comment/combien/pourquoi/où | ce que/qui | <this_letter>
        | de !(<date_core> | <date_link>) | pour !(<date_core> | <date_link>)""",
}

LETTERS = LetterPatterns(
    around_date=(
        ("<lead_in> rappelle[|r|z]/demande[|r|z] moi? <this_letter>? <at_date>", ""),
        ("<lead_in> rappelle[|r|z] moi? de/que _+ !(!(dans (<number> | <a>) <unit> | demain $))", "$"),
        (
            """<lead_in> (envoie/renvoie/envoyer/renvoyer/montre/ouvre/ouvrir/lis/lire moi? <this_letter>
                | envoie/renvoie/ouvre/lis la/le moi? | à ouvrir/lire) <at_date>""",
            "",
        ),
        ("<lead_in> (ne pas l? ouvrir/lire | ne l? ouvre/ouvrez pas) <this_letter>? avant", ""),
        ("^ <opening>* lettre/message/note? à/pour/au <future_self> <at_date>", ", _"),
    ),
    date_core="<date_core>",
    after_date=". | , !<date_part> | <clause_start>",
)
