"""Commands, prefixes and dates in a message. A forward from someone else has none: it is only content."""

import re
from datetime import date, datetime, timedelta

from timecapsule.chat.known import Known
from timecapsule.domain.content import Media, MediaKind
from timecapsule.domain.conversation import SOMEONE
from timecapsule.domain.due import Due
from timecapsule.domain.richtext import RichText, join, utf16_length
from timecapsule.domain.settings import Settings
from timecapsule.language import languages, requests
from timecapsule.language.addressing import (
    addressed_to,
    is_a_persons_name,
    opens_with_a_greeting,
    read_address,
)
from timecapsule.language.clause import Letter, read_date, read_order, split_clause
from timecapsule.language.commands import (
    Command,
    before_diary_request,
    dated_diary_prefixes,
    has_mistyped_prefix,
    read_command,
    says_forget_me,
)
from timecapsule.language.date_phrase import Writer, possible_dates
from timecapsule.language.dates import Question, Reason, read_birthday
from timecapsule.language.instructions import read_instructed
from timecapsule.language.names import WRITER, Named, means_the_writer
from timecapsule.language.relations import told_birthday
from timecapsule.telegram.updates import Message

PASTE_LENGTH = 2000
_EXPORT_EXTENSIONS = (".zip", ".json", ".csv", ".tsv", ".md", ".org", ".txt", ".html", ".journal", ".daylio")
# Alone, or after a few words such as "connect my calendar".
_CALENDAR_ADDRESS = r"(?i)([^\s/]+\s+){0,6}(webcals?://\S+|https?://[^\s?]+\.ics(\?\S*)?)"


def command_in(message: Message, language: str | None = None) -> Command | None:
    """A caption can hold a prefix, but no other command. Only word commands depend on the language."""
    command = read_command(message.text, language) if is_typed(message) else None
    if command is None and (addressed := _prefix_with_name(message)):
        command = Command("capsule", addressed[1], is_prefix=True)
    if command is None and (dated := _prefix_with_day(message, _latest_day_anywhere(message))):
        command = Command("diary", dated[1], is_prefix=True)
    return None if command and message.files and command.name not in ("capsule", "diary") else command


def _prefix_with_name(message: Message) -> tuple[str, RichText] | None:
    """The name and the words of "capsule for Leo: …". Like any prefix, it works in every language."""
    found = re.match(r"\s*(\w+) +(\w{1,5} +[^:\n]{1,100}:)", message.text.text) if is_typed(message) else None
    prefix = read_command(RichText(f"{found[1]}:")) if found and "," not in found[2] else None
    if not (found and prefix and prefix.name == "capsule"):
        return None
    name = next(filter(None, (addressed_to(found[2], code) for code in languages.NAMES)), None)
    if name is None or any(means_the_writer(name, code) for code in languages.NAMES):
        return None
    return name, message.text.cut(found.end()).strip()


def _prefix_with_day(message: Message, today: date) -> tuple[date, RichText] | None:
    """The day and the words of "diary for yesterday: …"."""
    for language, phrase, words in dated_diary_prefixes(message.text) if is_typed(message) else ():
        from timecapsule.language.past_days import read_past_days  # Kept out of a letter's cold start.

        days = read_past_days(phrase, today, language)
        if len(days) == 1:
            return days[0], words
    return None


def _latest_day_anywhere(message: Message) -> date:
    return message.sent_at.date() + timedelta(days=1)


def after_prefix(message: Message, name: str) -> RichText | None:
    command = command_in(message)
    return command.argument if command and command.name == name else None


def writer_at(now: datetime, settings: Settings, to_name: str = "", known: Known | None = None) -> Writer:
    """What every date is read against. Here and below, `to_name` is whom the letter is for so far."""
    writer = Writer(now, settings.tz, settings.birthday, settings.language, to_name)
    writer = writer._replace(year_may_be_first=settings.other_app_language)
    return writer._replace(birthday_of=known.birthday_of, last_day_of=known.last_day_of) if known else writer


def letter_in(
    message: Message,
    settings: Settings,
    to_name: str = "",
    known: Known | None = None,
    text: RichText | None = None,
) -> Letter:
    """Its words without any `capsule:`, or `text` in their place, and the date clause that they end in."""
    if text is None and (addressed := _prefix_with_name(message)):
        letter = letter_in(message, settings, addressed[0], known, addressed[1])
        return letter._replace(recipient=letter.recipient or Named(addressed[0]))
    if text is None:
        caption = after_prefix(message, "capsule")
        text = message.text if caption is None else caption
    if not is_typed(message):
        return Letter(text)
    to_name = to_name or (SOMEONE if addressed_to(text.text, settings.language) else "")
    return split_clause(text, writer_at(message.written_at, settings, to_name, known))


def instructed_letter_in(message: Message, settings: Settings, known: Known | None = None) -> Letter | None:
    """Such as "letter to Leo in 2 years: …". It is a guess, so only a tap may act on it."""
    if not is_typed(message) or command_in(message):
        return None
    return read_instructed(message.text, writer_at(message.written_at, settings, known=known))


def order_in(
    message: Message, settings: Settings, to_name: str, known: Known | None = None
) -> tuple[Named, Due | Question | None] | None:
    """The whole message read as whom the letter is for, perhaps with its date."""
    writer = writer_at(message.written_at, settings, to_name, known)
    return read_order(message.text, writer) if is_only_words(message) else None


def taking_back_in(message: Message, settings: Settings, to_name: str) -> Letter | None:
    """A whole message such as "for me in a year", as a line that is all clause."""
    order = order_in(message, settings, to_name) if to_name else None
    return Letter(RichText(), order[1], message.text, WRITER) if order and order[0] == WRITER else None


def reader_asked_for(words: str, writer: Writer) -> tuple[str, Due | Question | None] | None:
    """The name and any date in what follows "write a letter to"."""
    if re.search(r":\s", words):  # The letter itself follows.
        return None
    marked = RichText(f"to {words}")
    address = read_address(marked, writer, is_sent=True)
    name = address.recipient.name if address and address.recipient and address.is_all_read else ""
    return (name, address.when) if address and name and is_a_persons_name(name, writer.language) else None


def birthday_told_in(message: Message, settings: Settings) -> tuple[str, str] | None:
    """The name and the date in a whole message such as "Mia was born on 14 March 2022"."""
    told = told_birthday(message.text.text, settings.language) if is_only_words(message) else None
    if told is None or not is_a_persons_name(told[0], settings.language):
        return None
    readings = read_birthday(told[1], today=settings.day_at(message.written_at), language=settings.language)
    return None if isinstance(readings, Reason) else told


def entry_in(message: Message, settings: Settings) -> RichText:
    """Without the words that ask for the diary. A day in its prefix becomes the clause that files it."""
    today = settings.day_at(message.sent_at)
    if dated := _prefix_with_day(message, today):
        day, words = dated
        return (
            join([words, RichText(f"| {day}")], " ") if day != today and (words or message.files) else words
        )
    if _prefix_with_day(message, _latest_day_anywhere(message)):
        return message.text  # That day has yet to come where they are, so it stays among the words.
    prefixed = after_prefix(message, "diary")
    return (asked_into_diary(message, settings) or message.text) if prefixed is None else prefixed


def asked_into_diary(message: Message, settings: Settings) -> RichText | None:
    """The entry in "…. Put that in my diary". What may be a letter needs a tap instead."""
    words = before_diary_request(message.text, settings.language) if is_typed(message) else None
    return None if not words or may_be_for_a_letter(message._replace(text=words), settings) else words


def date_in(
    message: Message, settings: Settings, to_name: str = "", known: Known | None = None
) -> Due | Question | None:
    """The whole message read as a date. None if it is of a kind that is never one."""
    writer = writer_at(message.written_at, settings, to_name, known)
    return read_date(message.text, writer) if is_only_words(message) else None


def dates_asked_for(message: Message, settings: Settings) -> tuple[Due, ...]:
    """When a message such as "remind me in 2 years that…" may want to come back."""
    phrases = requests.dated_letter(message.text.text, settings.language)
    if not phrases or not is_typed(message) or letter_in(message, settings).clause is not None:
        return ()
    for phrase in phrases:
        if dates := possible_dates(read_date(RichText(phrase), writer_at(message.written_at, settings))):
            return dates
    return ()


def looks_like_a_letter(message: Message, settings: Settings) -> bool:
    letter = letter_in(message, settings)
    has_date = letter.clause is not None or not isinstance(letter.when, Question | None)
    return (
        has_date
        or (is_typed(message) and has_mistyped_prefix(message.text.text, settings.language))
        or instructed_letter_in(message, settings) is not None
    )


def may_be_for_a_letter(message: Message, settings: Settings) -> bool:
    """Far wider than `looks_like_a_letter`, for words that would otherwise be stored readable at once.

    The date of a paste comes with its last part, and an album's caption with any of its pieces.
    """
    if may_go_on(message) or (message.album and not message.text):
        return True
    letter = letter_in(message, settings)
    is_backdated = isinstance(letter.when, Question) and letter.when.reason in (Reason.PAST, Reason.TODAY)
    return (
        (letter.when is not None and not is_backdated)
        or looks_like_a_letter(message, settings)
        or bool(dates_asked_for(message, settings))
        or opens_with_a_greeting(message.text.text, settings.language)
    )


def may_go_with_others(message: Message, settings: Settings) -> bool:
    """Whether it is a voice note, photo or file that says nothing of being a letter of its own."""
    return (
        any(file.kind is not MediaKind.STICKER for file in message.files)
        and not looks_like_a_letter(message, settings)
        and not dates_asked_for(message, settings)
    )


def confirms_forgetting(message: Message) -> bool:
    is_letter = after_prefix(message, "capsule") is not None  # Asked first, as the rest loads every language.
    return not is_letter and is_only_words(message) and says_forget_me(message.text.text)


def calendar_file_in(message: Message) -> Media | None:
    file = message.media if len(message.files) == 1 else None
    is_named_so = file and (file.file_name or "").lower().endswith((".ics", ".ical"))
    return file if file and (is_named_so or file.mime_type == "text/calendar") else None


def is_a_document(message: Message) -> bool:
    return [file.kind for file in message.files] == [MediaKind.DOCUMENT]


def may_be_an_export(message: Message, settings: Settings) -> bool:
    """By its name, for a file that nobody asked for. An album's caption may yet make a letter of it."""
    name = (message.files[0].file_name or "") if is_a_document(message) else ""
    return (
        name.lower().endswith(_EXPORT_EXTENSIONS)
        and is_typed(message)
        and not (
            message.album or looks_like_a_letter(message, settings) or dates_asked_for(message, settings)
        )
    )


def is_a_calendar_address(message: Message) -> bool:
    return not message.files and re.fullmatch(_CALENDAR_ADDRESS, message.text.text.strip()) is not None


def may_go_on(message: Message) -> bool:
    """Whether Telegram may have cut this from a longer paste."""
    is_cut_when_long = not message.files and not message.is_rich
    return is_cut_when_long and utf16_length(message.text.text) >= PASTE_LENGTH


def is_only_words(message: Message) -> bool:
    return bool(message.text) and not message.files and is_typed(message)


def is_typed(message: Message) -> bool:
    return message.forwarded_from is None
