"""How a letter says when it should come back."""

from timecapsule.language.requests.language import LetterPatterns

PHRASES = {
    "lead_in": "(, | і/а/але/та) (<opening> | <ask>)*",
    "this_letter": "це/його | <this>? (<letter> | повідомлення)",
    "at_date": """!(!(через/за/в/на/о/завтра/післязавтра/сьогодні/щороку/кожного/коли | <next> | <number>
        | <ordinal>))""",
    "date_part": "<date_core> | <date_link> | або/може/приблизно/мабуть",
    "clause_start": "що/щоб/про/як/чому/навіщо/де/хто/знову/якщо | <this> !<date_core>",
    # What one is reminded to do.
    "errand": """подзвонити/зателефонувати/написати/купити/перевірити/зробити/перечитати/прочитати/привітати
        | сходити/сказати/запитати/подивитис[я|ь]/згадати/оплатити/забрати/продовжити""",
}

LETTERS = LetterPatterns(
    around_date=(
        ("<lead_in> (нагада[й|ти] мені? | запитай/спитай мене) (про? це)? <at_date>", ""),
        (
            """<lead_in> (надішли/пришли/відправ/покажи/поверни/достав/відкри[й|ти]/прочита[й|ти])
                (мені? <this_letter> | <this_letter> мені) лише/тільки? <at_date>""",
            "",
        ),
        ("<lead_in> не відкрива[ти|й]/чита[ти|й] <this_letter>? до/раніше", ""),
        ("<lead_in> відкрити лише/тільки? <at_date>", ""),
        ("^ <opening>* (лист/послання/повідомлення)? <future_self> <at_date>", ", _"),
    ),
    date_core="<date_core>",
    after_date=". | , !<date_part> | <clause_start> | <errand>",
)
