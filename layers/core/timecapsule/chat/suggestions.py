"""Buttons for a request that no rule understands. `plain_words.press_request` acts on those with only a name.

Where the message gives a time, a day or a reader, the button has it, so that nothing is said twice.
"""

import re
from collections.abc import Iterable

from timecapsule.chat.managing import absence, listing
from timecapsule.chat.reading import is_only_words, writer_at
from timecapsule.chat.remembering import daily
from timecapsule.chat.turn import Turn
from timecapsule.chat.writing import sealing
from timecapsule.domain.capsule import Capsule
from timecapsule.domain.recipients import Recipient, waiting_for
from timecapsule.domain.reply import Tap
from timecapsule.domain.richtext import RichText
from timecapsule.language.among import absences_among, date_among, evening_hours_among
from timecapsule.language.date_phrase import possible_dates
from timecapsule.language.relations import is_same_name
from timecapsule.language.requests import Shape, shape_of
from timecapsule.language.requests.words import LONGEST_REQUEST
from timecapsule.messages.diary import STOP_ASKING
from timecapsule.messages.managing import ADD_POSTSCRIPT, POSTPONE
from timecapsule.messages.suggestions import LABELS
from timecapsule.messages.together import INVITE_OTHERS
from timecapsule.messages.trust import QUESTIONS
from timecapsule.messages.wording import details
from timecapsule.messages.writing import CHANGE_DATE, DELETE
from timecapsule.render.replies import NOTHING, Choice, Rows, button, command_button, rows
from timecapsule.telegram.updates import Message

_MOST = 2
# With a reader's name, these are about a letter to them.
_OF_A_LETTER = frozenset({"list", "postscript", "postpone", "delete", "early", "opened", "away"})


def names_for(turn: Turn, message: Message, *, loosely: bool = False) -> list[str]:
    from timecapsule.embedding.nearest import suggest  # Kept out of every other message's cold start.

    names = (
        suggest(message.text.text, turn.settings.language, loosely=loosely) if is_only_words(message) else ()
    )
    return _of_use(turn, names)


def is_a_request(turn: Turn, message: Message, *, loosely: bool = False) -> bool:
    """For words that would otherwise be the evening's answer. Their shape alone is not enough."""
    from timecapsule.embedding.nearest import nearest

    text, language = message.text.text, turn.settings.language
    possible = _of_use(turn, nearest(text, language, loosely=True)[:1]) if is_only_words(message) else []
    if loosely or not possible or text.rstrip().endswith("?"):
        return bool(possible)
    return bool(nearest(text, language)) or (possible == ["recall"] and _is_about_the_diary(turn, message))


def _of_use(turn: Turn, names: Iterable[str]) -> list[str]:
    is_asked = turn.conversation.unanswered_daily_question(turn.at)
    return [name for name in names if name != "skip" or is_asked]


def buttons_for(turn: Turn, message: Message) -> Rows:
    """Asking about someone to whom they write is a sign of its own, so a doubt is then enough."""
    text = message.text.text
    if not is_only_words(message) or len(text) > LONGEST_REQUEST:
        return ()
    is_asking = shape_of(text, turn.settings.language) is not Shape.STATEMENT
    names = names_for(turn, message, loosely=is_asking and bool(_readers_in(turn, text)))
    if "recall" not in names and _is_about_the_diary(turn, message):
        names.insert(0, "recall")
    return buttons_named(turn, message, names)


def buttons_named(turn: Turn, message: Message, names: Iterable[str]) -> Rows:
    choices = {each.data: each for name in names for each in _choices(turn, name, message.text.text)}
    return rows(*list(choices.values())[:_MOST], width=1)


def _choices(turn: Turn, name: str, text: str) -> list[Choice]:
    if name == "stop_daily" and turn.settings.daily:
        return [command_button(STOP_ASKING, "daily", "off")]
    name = "daily" if name == "stop_daily" else name
    return _with_particulars(turn, name, text) or [button((LABELS | QUESTIONS)[name], Tap.REQUEST, name)]


def _with_particulars(turn: Turn, name: str, text: str) -> list[Choice]:
    writer, readers = writer_at(turn.at, turn.settings, known=turn.known), _readers_in(turn, text)
    sealed = turn.records.capsule(turn.conversation.just_saved(turn.at))
    if name == "daily":
        hours = (hour for hour in evening_hours_among(text, writer.language) if hour != turn.settings.daily)
        return [daily.hour_button(hour) for hour in hours]
    if (
        name == "postpone"
        and sealed
        and sealed.is_waiting
        and sealed.may_come_sooner(turn.at)
        and all(waiting_for(reader, [sealed]) for reader in readers)
    ):
        days = possible_dates(date_among(text, writer._replace(to_name=sealed.to_name)))
        offered = [choice for [choice] in sealing.date_buttons(turn, days, Tap.MOVE, sealed.id)]
        return offered or [button(CHANGE_DATE, Tap.CHANGE_DATE, sealed.id)]
    if name in _OF_A_LETTER and readers:
        letters = [letter for each in readers for letter in waiting_for(each, turn.records.undelivered())]
        return [_for_letter(turn, name if len(letters) == 1 else "list", letter) for letter in letters]
    if name == "away":
        return [absence.hold_button(turn, each) for each in absences_among(text, writer)]
    if name == "people":
        return [
            button(details(LABELS[name], RichText(each.name)), Tap.RECIPIENT, each.id)
            for each in readers[-1:]
        ]
    if name == "together":
        own = (each for each in readers if not each.follows)
        return [button(INVITE_OTHERS, Tap.INVITE, each.id, NOTHING) for each in own][-1:]
    return []


def _for_letter(turn: Turn, name: str, letter: Capsule) -> Choice:
    """Each only asks. The letter's own page has the buttons for all else."""
    reader = RichText(letter.to_name)
    if name == "postscript" and not letter.repeats:
        return button(details(ADD_POSTSCRIPT, reader), Tap.POSTSCRIPT, letter.id)
    if name in ("postpone", "delete"):
        return command_button(details(POSTPONE if name == "postpone" else DELETE, reader), name, letter.id)
    return listing.view_button(turn, letter)


def _readers_in(turn: Turn, text: str) -> list[Recipient]:
    """In the order of their names, which may end as "Tommy's" and "Tommys" do."""
    everyone, language = turn.records.all(Recipient), turn.settings.language
    words = re.findall(r"\w{2,}", text) if everyone else []
    named = (
        each
        for word in words
        for each in everyone
        if any(is_same_name(form, each.name, language) for form in {word, word.removesuffix("s")})
    )
    return list({each.id: each for each in named}.values())


def _is_about_the_diary(turn: Turn, message: Message) -> bool:
    """A question such as "who is Anika?", if the diary has its words."""
    text = message.text.text
    if shape_of(text, turn.settings.language) is not Shape.ASKING:
        return False
    if not (text.rstrip().endswith("?") or "recall" in names_for(turn, message, loosely=True)):
        return False
    from timecapsule.chat.remembering.answering import has_an_answer

    return has_an_answer(turn, text)
