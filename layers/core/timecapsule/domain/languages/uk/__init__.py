"""Ukrainian. This module may be loaded for anyone, so it holds only a few short lists."""

from timecapsule.domain.commands import CommandWords, Keyword

COMMANDS = CommandWords(
    commands={
        "list": "список капсул",
        "interview": "проведи інтерв'ю",
        "capsule": "капсула часу, лист собі в майбутнє",
        "now": "котра година",
    },
    keywords={
        Keyword.ON: "увімк, увімкнути, так",
        Keyword.OFF: "вимк, вимкнути, ні, стоп",
        Keyword.DEFAULT: "за замовчуванням, як зазвичай",
        Keyword.ME: "мені, мене, я, собі",
        Keyword.FORGET_ME: "забудь мене",
    },
    language_names={
        "en": "англійська, англійською",
        "ru": "російська, російською",
        "uk": "українська, українською",
        "es": "іспанська, іспанською",
        "pt": "португальська, португальською",
        "de": "німецька, німецькою",
        "fr": "французька, французькою",
    },
    until="до|на",
    mistyped_prefix=r"капсулла|капсуа|каспула|капсула",
)
# See `when.other_languages`.
DATE_HINTS = (
    "через рік рок* півроку місяц* тиж* дні днів завтра післязавтра січ* лют* бер* кві* трав* чер* лип* "
    "сер* вер* жов* лист* груд* понеділ* вівтор* четвер* пятниц* субот* неділ* народженн*"
)
