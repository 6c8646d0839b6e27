"""How a letter says when it should come back."""

from timecapsule.language.requests.language import LetterPatterns

PHRASES = {
    "lead_in": "(, | y/pero) (<opening> | <ask>)*",
    "this_letter": "esto | este/esta/el/la carta/mensaje/cápsula/nota",
    "at_date": "!(!(en/dentro/el/al/a/para/mañana/pasado/hoy/cada/este/esta/la | cuando cumpla | de aquí))",
    "date_part": "<date_core> | <date_link> | o/quizá/quizás/aproximadamente | tal vez | más o menos",
    "clause_start": """que !(viene/entra) | si/cómo/qué/lo/esto/porque/sobre/por !(la <part_of_day>)
        | por favor
        | llamar/comprar/hacer/ir/ver/pagar/revisar/leer/escribir/volver/pedir/mirar/renovar/felicitar/ser""",
}

LETTERS = LetterPatterns(
    around_date=(
        ("<lead_in> (recuérdame[|lo]/recordarme/pregúntame/avísame) <this_letter>? <at_date>", ""),
        (
            """<lead_in> (envía[|me|r|rme]/manda[|me|r|rme]/muéstrame/devuélveme/abre/abrir/lee/leer)
                <this_letter> <at_date>""",
            "",
        ),
        ("<lead_in> (ábrel[a|o]/léel[a|o]/envíamel[a|o]/mándamel[a|o] | para? abrir[|la|lo]) <at_date>", ""),
        (
            """<lead_in> no la/lo? abrir[|la|lo]/abras/leer[|la|lo]/leas <this_letter>?
                (hasta | antes de/del)""",
            "",
        ),
        ("^ <opening>* (carta/mensaje/nota)? a/para <future_self> <at_date>", ", _"),
    ),
    date_core="<date_core>",
    after_date=". | , !<date_part> | <clause_start>",
)
