"""Russian. This module may be loaded for anyone, so it holds only a few short lists."""

from timecapsule.language.commands import CommandWords, Keyword

COMMANDS = CommandWords(
    commands={
        "list": "список капсул",
        "interview": "проведи интервью",
        "capsule": "капсула времени, письмо себе в будущее",
        "now": "который час",
    },
    keywords={
        Keyword.ON: "вкл, включить, включи, да",
        Keyword.OFF: "выкл, выключить, выключи, отключить, нет, стоп",
        Keyword.DEFAULT: "по умолчанию, как обычно",
        Keyword.ME: "мне, меня, я, себе",
        Keyword.THROUGH: "по, до",
        Keyword.FLIGHT: "рейс, аэропорт, самолёт",
        Keyword.FORGET_ME: "забудь меня",
    },
    letter_prefixes="капсула",
    diary_prefixes="дневник, в дневник, добавь в дневник, запиши в дневник, добавь в мой дневник",
    diary_greetings="дорогой дневник",
    until="до|на",
    before_diary_day=r"за|на|от",
    into_the_diary=(
        r"(?:запиши|добавь|сохрани|занеси) (?:это )?в (?:мой )?дневник(?:,? пожалуйста)?|это в дневник"
    ),
    mistyped_prefix=r"капсулла|капсуа|каспула|копсула|капсула",
    name_forms={
        "ий": "{}[ий|ом], по-{}и, по {}и",
        "ь": "{}[ь|я|е|ю]",
        "т": "{}т[|а|е|у]",
        "й": "{}[й|я|е|ю]",
    },
)
# See `dates.other_languages`.
DATE_HINTS = (
    "через спустя год* лет полгода месяц* недел* дня днеи завтра послезавтра янв* фев* мар* апр* мая июн*"
    " июл* авг* сен* окт* ноя* дек* понедельник* вторник* сред* четверг* пятниц* суббот* воскресен* "
    "рождени* рождество пасх* час* полчаса минут* суток сутки сегодня выходн*"
)
# Found, in lower case and without accents, in all that `requests.despair` matches.
DESPAIR_HINTS = "[а-я]"
