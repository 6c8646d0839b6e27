"""Ukrainian. This module may be loaded for anyone, so it holds only a few short lists."""

from timecapsule.language.commands import CommandWords, Keyword

COMMANDS = CommandWords(
    commands={
        "list": "список капсул",
        "interview": "проведи інтерв'ю",
        "capsule": "капсула часу, лист собі в майбутнє, лист собі у майбутнє",
        "now": "котра година",
    },
    keywords={
        Keyword.ON: "увімк, увімкнути, увімкни, ввімкнути, так",
        Keyword.OFF: "вимк, вимкнути, вимкни, ні, немає, стоп",
        Keyword.DEFAULT: "за замовчуванням, типово, як зазвичай",
        Keyword.ME: "мені, мене, я, собі",
        Keyword.THROUGH: "по, до",
        Keyword.FLIGHT: "рейс, аеропорт, аеропорту, літак",
        Keyword.FORGET_ME: "забудь мене",
    },
    letter_prefixes="капсула",
    diary_prefixes=(
        "щоденник, у щоденник, в щоденник, додай у щоденник, додай до щоденника, запиши в щоденник"
    ),
    diary_greetings="любий щоденнику, дорогий щоденнику",
    until="до|на",
    before_diary_day=r"за|на|від",
    into_the_diary=(
        r"(?:запиши|додай|збережи|занеси) (?:це )?(?:в|у|до) (?:мій |мого )?щоденника?(?:,? будь "
        r"ласка)?|це в щоденник"
    ),
    mistyped_prefix=r"капсулла|капсуа|каспула|капсула",
    name_forms={"а": "{}[а|у|ою]", "ень": "{}[ень|ня|ні|н]", "ий": "{}[ий|ого|ому]", "д": "{}д[|а|і|у]"},
)
# See `dates.other_languages`.
DATE_HINTS = (
    "через рік рок* пів* місяц* тиж* дні днів годин* хвилин* сьогодні завтра післязавтра січ* лют* бер* кві* "
    "трав* чер* лип* сер* вер* жов* лист* груд* понеділ* вівтор* четвер* пятниц* субот* неділ* вихідн* "
    "народженн* різдво великдень"
)
# Found, in lower case and without accents, in all that `requests.despair` matches.
DESPAIR_HINTS = "[а-я]"
