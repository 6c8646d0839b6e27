"""Saying whom a draft, or a letter just sealed, is for."""

from dataclasses import replace

from timecapsule.chat.destinations import DraftOrder
from timecapsule.chat.reading import is_typed, writer_at
from timecapsule.chat.refusal import Stale
from timecapsule.chat.sharing import links, naming
from timecapsule.chat.turn import Turn
from timecapsule.chat.writing import drafts, pieces, sealing
from timecapsule.domain import lifecycle
from timecapsule.domain.capsule import Capsule, Kind
from timecapsule.domain.due import Due
from timecapsule.domain.ids import short_id
from timecapsule.domain.prompt import Awaited
from timecapsule.domain.recipients import Recipient
from timecapsule.domain.reply import BUTTON_BYTES, Tap
from timecapsule.domain.richtext import RichText
from timecapsule.domain.schedule import is_ahead
from timecapsule.language.accents import folded
from timecapsule.language.addressing import read_address
from timecapsule.language.clause import Letter, addressed_to, read_order
from timecapsule.language.commands import has_mistyped_prefix
from timecapsule.language.dates import Question, Reason
from timecapsule.language.names import (
    WRITER,
    Named,
    NameProblem,
    check_name,
    means_any_reader,
    means_the_writer,
    recipient_words,
)
from timecapsule.language.relations import called
from timecapsule.messages import family
from timecapsule.messages import others as says
from timecapsule.messages.wording import sentences
from timecapsule.messages.writing import ADD_TO_LETTER, NOT_IN_LETTER
from timecapsule.render.replies import NOTHING, Choice, button, rows
from timecapsule.telegram.updates import Message

_NAME_TOO_LONG = "?"  # In a button, for a name that does not fit. It is no name itself.


def may_be_anothers(message: Message, letter: Letter, language: str | None) -> bool:
    """Whether a letter with no recipient opens like "Dear Lena," or ends "| to Lena" or "| her 18th"."""
    if letter.recipient is None and letter.when == Question(Reason.THEIR_BIRTHDAY):
        return True
    text = letter.text.text
    _, bar, ending = text.rpartition("|")
    openings = [
        text,
        f"{ending}:" if bar else "",
        text.partition(" ")[2] if has_mistyped_prefix(text, language) else "",
    ]
    return (
        letter.recipient is None
        and is_typed(message)
        and any(addressed_to(each, language) for each in openings)
    )


def press_someone_else(turn: Turn, capsule_id: str) -> None:
    letter = _changeable(turn, capsule_id)
    known = [each for each in links.everyone(turn) if letter.also_to or letter.to not in each.ids]
    known = [each for each in known if letter.to or each.name != letter.to_name]
    buttons = [button(links.label(turn, each), Tap.FOR_RECIPIENT, letter.id, each.id) for each in known]
    own = button(family.ME if letter.is_waiting else says.FOR_ME, Tap.FOR_RECIPIENT, letter.id, NOTHING)
    if letter.is_draft:
        turn.listen_to(letter)
    turn.expect(Awaited.RECIPIENT, letter.id)
    turn.say(
        says.WHO_FOR,
        rows(*buttons, *([own] if letter.to_name else [])) + links.relative_buttons(turn, letter.id),
    )


def press_recipient(turn: Turn, capsule_id: str, recipient_id: str) -> None:
    letter = _changeable(turn, capsule_id)
    if recipient_id == NOTHING:
        _address(turn, replace(letter, invitation=""), "")
    else:
        _address_to(turn, letter, links.pressed(turn, recipient_id))


def press_someone_new(turn: Turn, capsule_id: str, name: str) -> None:
    """A second tap finds nothing left to ask about, and makes no second person."""
    letter, match = _changeable(turn, capsule_id), turn.known.match(name)
    asked = naming.unclear(turn, letter) if letter.is_draft else match
    if not (asked and asked.is_unclear) or check_name(name, turn.settings.language) != Named(name):
        raise Stale
    _address_to(turn, letter, links.add(turn, name, asked.called.relation))


def press_seal_as_said(turn: Turn, capsule_id: str) -> None:
    draft = _changeable(turn, capsule_id)
    if not draft.is_draft:
        raise Stale
    _address(turn, draft, draft.to_name)


def press_write_to(turn: Turn, recipient_id: str) -> None:
    recipient = links.pressed(turn, recipient_id)
    drafts.open_for(turn, recipient.name, (recipient.id,))


def press_name(turn: Turn, capsule_id: str, choice: str, name: str) -> None:
    """The writer has said that what could have been a date is a name."""
    if not name or check_name(name, turn.settings.language).name != name:
        raise Stale
    _address(
        turn,
        _changeable(turn, capsule_id),
        name,
        None if choice == NOTHING else sealing.chosen_date(turn, choice),
    )


def take_name(turn: Turn, capsule_id: str, typed: str) -> None:
    letter, (named, due) = _changeable(turn, capsule_id), _read_name(turn, typed)
    if named.problem:
        turn.expect(Awaited.RECIPIENT, letter.id)
        message = turn.message if letter.is_draft else None
        own_words = drafts.own_words_button(message, letter) if message else ()
        text = (
            says.NAME_BEFORE_DATE
            if named.problem is NameProblem.LOOKS_LIKE_A_DATE
            else sentences(says.BAD_NAME[named.problem], says.ANOTHER_NAME)
        )
        turn.say(text, own_words, reply_to=message.id if message else None)
    else:
        language = turn.settings.language
        is_own = means_the_writer(named.name, language) or means_any_reader(named.name, language)
        asked, name = naming.unclear(turn, letter), "" if is_own else named.name
        if asked and name and not asked.called.name and not called(name, language).relation:
            name = f"{asked.typed} {name}"  # "My daughter" and "Mia", so that the relation is remembered.
        _address(turn, letter, naming.with_answer(turn, letter, name), due)


def take_back(turn: Turn, capsule_id: str, due: Due | None) -> None:
    """The writer has answered a question about a letter's date with "to me"."""
    _address(turn, _changeable(turn, capsule_id), "", due)


def take_order(turn: Turn, message: Message, order: DraftOrder) -> None:
    """A whole message such as "send to Sarah on 12 September"."""
    draft, named = order.draft, order.recipient
    if not named.problem:
        draft = pieces.addressed(turn, draft, named.name)
    if named.problem or order.when is None or isinstance(order.when, Question) or draft.is_empty:
        turn.say(NOT_IN_LETTER, rows(_put_back_button(message, order.draft, draft)), reply_to=message.id)
        drafts.ask_date(turn, turn.listen_to(draft), None, order.when, named=named)
    else:
        sealing.seal_letter(turn, draft, order.when)


def _put_back_button(message: Message, before: Capsule, after: Capsule) -> Choice:
    """If "send it to Paris" was a line, the letter must not stay addressed to Paris."""
    tap = (ADD_TO_LETTER, Tap.NO_READER_MEANT, message.key, before.id, short_id(after.to_name, 3))
    choice = button(*tap, before.to_name or NOTHING)
    return choice if len(choice.data.encode()) <= BUTTON_BYTES else button(*tap, _NAME_TOO_LONG)


def restore_reader(turn: Turn, draft: Capsule, taken_for: str, was_for: str) -> bool:
    """False if that takes a question: they have named another since, or the name fitted no button."""
    name = "" if was_for == NOTHING else was_for
    if short_id(draft.to_name, 3) != taken_for or (
        name and check_name(name, turn.settings.language) != Named(name)
    ):
        return False
    turn.save(pieces.addressed(turn, draft, name))
    return True


def _read_name(turn: Turn, typed: str) -> tuple[Named, Due | None]:
    """The answer to "Who is it for?" may be "Lena", "for Lena" or "Lena on 3 May 2040"."""
    markers, words = recipient_words(turn.settings.language).before_name, typed.split(maxsplit=1)
    answer = words[1] if len(words) > 1 and folded(words[0]) in markers else typed
    writer, marked = writer_at(turn.at, turn.settings, known=turn.known), RichText(f"{min(markers)} {answer}")
    for order in (read_order(RichText(typed), writer), read_order(marked, writer)):
        if order and order[0] == WRITER:
            return WRITER, None if isinstance(order[1], Question) else order[1]
    named = check_name(answer, turn.settings.language)
    if named.problem is NameProblem.TOO_LONG:  # A short one, such as "Joe Friday", is all name.
        address = read_address(marked, writer, is_sent=True)
        if address and address.recipient and address.when and not isinstance(address.when, Question):
            return address.recipient, address.when
    return named, None


def _address_to(turn: Turn, letter: Capsule, recipient: Recipient) -> None:
    name = naming.with_answer(turn, letter, recipient.name)
    meant = (*letter.meant, recipient.id) if name != recipient.name else (recipient.id,)
    _address(turn, replace(letter, meant=meant, invitation=""), name)


def _address(turn: Turn, letter: Capsule, name: str, due: Due | None = None) -> None:
    """A draft may have been given its date already, and have been waiting only for this."""
    letter = pieces.addressed(turn, letter, name)
    if letter.is_waiting:
        if due and letter.may_come_sooner(turn.at):
            letter = lifecycle.change_date(letter, due, turn.settings.tz)
        sealing.readdress(turn, letter)
        return
    if letter.is_empty and not due:
        drafts.ask_date(turn, turn.listen_to(letter), None if name else says.DRAFT_IS_FOR_YOU)
        return
    when: Due | Question | None = due or (
        letter.due if letter.due and is_ahead(letter.due, turn.settings, turn.now) else None
    )
    words, letter = letter.due_words, turn.listen_to(replace(letter, due=None, due_words=""))
    if when := when or (turn.read_when(words, name) if words and name else None):
        drafts.seal(turn, letter, when)
    else:
        drafts.ask_date(turn, letter, None if name else says.DRAFT_IS_FOR_YOU)


def _changeable(turn: Turn, capsule_id: str) -> Capsule:
    letter = turn.records.capsule(capsule_id)
    if (
        letter is None
        or letter.kind is not Kind.LETTER
        or not (letter.is_draft or letter.is_waiting)
        or letter.repeats
    ):
        raise Stale
    return letter
