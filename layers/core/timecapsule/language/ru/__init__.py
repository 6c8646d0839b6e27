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
    language_names={
        "en": "английский, английском, по-английски, по английски",
        "ru": "русский, русском, по-русски, по русски",
        "uk": "украинский, украинском, по-украински, по украински",
        "es": "испанский, испанском, по-испански, по испански",
        "pt": "португальский, португальском, по-португальски, по португальски",
        "de": "немецкий, немецком, по-немецки, по немецки",
        "fr": "французский, французском, по-французски, по французски",
    },
    until="до|на",
    mistyped_prefix=r"капсулла|капсуа|каспула|копсула|капсула",
)
# See `dates.other_languages`.
DATE_HINTS = (
    "через спустя год* лет полгода месяц* недел* дня днеи завтра послезавтра янв* фев* мар* апр* мая июн*"
    " июл* авг* сен* окт* ноя* дек* понедельник* вторник* сред* четверг* пятниц* суббот* воскресен* "
    "рождени* рождество пасх* час* полчаса минут* суток сутки сегодня выходн*"
)
# Found, in lower case and without accents, in all that `requests.despair` matches.
DESPAIR_HINTS = "[а-я]"
