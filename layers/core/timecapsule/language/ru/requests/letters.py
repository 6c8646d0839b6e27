"""How a letter says when it should come back."""

from timecapsule.language.requests.language import LetterPatterns

PHRASES = {
    "lead_in": "(, | и/а/но) (<opening> | <ask>)*",
    "this_letter": "это/его | <this>? (<letter> | сообщение)",
    "at_date": "!(!(через/спустя/в/на/к/завтра/послезавтра/сегодня/каждый/когда | <number> | <ordinal>))",
    "date_part": "<date_core> | <date_link> | или/может/примерно/наверное",
    "clause_start": "что/чтобы/о/про/как/почему/зачем/где/кто/снова/если | <this> !<date_core>",
    # What one is reminded to do.
    "errand": """позвонить/написать/купить/проверить/сделать/перечитать/прочитать/поздравить/сходить/сказать
        | спросить/посмотреть/вспомнить/оплатить/забрать/продлить""",
}

LETTERS = LetterPatterns(
    around_date=(
        ("<lead_in> (напомни[|ть] мне? | спроси меня) (о этом | это)? <at_date>", ""),
        (
            """<lead_in> (пришли/отправь/покажи/верни/доставь/открой/прочитай/прочти/открыть/прочитать)
                (мне? <this_letter> | <this_letter> мне) только? <at_date>""",
            "",
        ),
        ("<lead_in> (не открыва[ть|й]/чита[ть|й] <this_letter>? до/раньше | открыть только? <at_date>)", ""),
        ("^ <opening>* (письмо/послание/сообщение)? <future_self> <at_date>", ", _"),
    ),
    date_core="<date_core>",
    after_date=". | , !<date_part> | <clause_start> | <errand>",
)
