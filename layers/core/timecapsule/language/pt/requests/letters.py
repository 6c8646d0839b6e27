"""How a letter says when it should come back."""

from timecapsule.language.requests.language import LetterPatterns

PHRASES = {
    "lead_in": "(, | e/mas) (<opening> | <ask>)*",
    "remind_me": "me lembr[a|e|ar] | lembr[a|e|ar] me",
    "this_letter": "isto/isso | esta/essa/a carta/mensagem/cápsula/nota",
    "at_date": """!(!(em/daqui/dentro/no/na/a/às/dia/amanhã/depois/hoje/todo/todos/neste/nesta/semana/mês/ano
        | quando eu? fizer/completar))""",
    "date_part": "<date_core> | <date_link> | ou/talvez/aproximadamente | mais ou menos",
    "clause_start": """que !(vem) | se/como/disso/disto/porque/sobre | o que | por favor
        | de/do/da/para !(<date_core> | <date_link>)""",
}

LETTERS = LetterPatterns(
    around_date=(
        ("<lead_in> (<remind_me> | <ask_me> | me avis[a|e] | avis[a|e] me) disso/disto? <at_date>", ""),
        (
            """<lead_in> me? (envi[a|e|ar]/mand[a|e|ar]/mostr[a|e]/devolv[e|a]/abr[a|e|ir]/leia/ler) me?
                <this_letter> só/apenas? <at_date>""",
            "",
        ),
        ("<lead_in> para/só? abrir/abra só/apenas/somente? !(a) <at_date>", ""),
        ("<lead_in> não abr[ir|a|as]/ler/leia[|s] <this_letter>? (até | antes de/do/da)", ""),
        ("^ <opening>* (carta/mensagem/nota)? para/ao <future_self> <at_date>", ", _"),
    ),
    date_core="<date_core>",
    after_date=". | , !<date_part> | <clause_start>",
)
