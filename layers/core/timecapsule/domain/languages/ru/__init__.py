"""Russian. This module may be loaded for anyone, so it holds only a few short lists."""

from timecapsule.domain.commands import CommandWords, Keyword

COMMANDS = CommandWords(
    commands={
        "list": "список капсул",
        "interview": "проведи интервью",
        "capsule": "капсула времени, письмо себе в будущее",
        "now": "который час",
    },
    keywords={
        Keyword.ON: "вкл, включить, да",
        Keyword.OFF: "выкл, выключить, нет, стоп",
        Keyword.DEFAULT: "по умолчанию, как обычно",
        Keyword.ME: "мне, меня, я, себе",
        Keyword.FORGET_ME: "забудь меня",
    },
    language_names={
        "en": "английский, по-английски",
        "ru": "русский, по-русски",
        "uk": "украинский, по-украински",
        "es": "испанский, по-испански",
        "pt": "португальский, по-португальски",
        "de": "немецкий, по-немецки",
        "fr": "французский, по-французски",
    },
    until="до|на",
    mistyped_prefix=r"капсулла|капсуа|каспула|копсула|капсула",
)
# See `when.other_languages`.
DATE_HINTS = (
    "через спустя год* лет полгода месяц* недел* дня днеи завтра послезавтра янв* фев* мар* апр* мая июн*"
    " июл* авг* сен* окт* ноя* дек* понедельник* вторник* сред* четверг* пятниц* суббот* воскресен* "
    "рождени*"
)
