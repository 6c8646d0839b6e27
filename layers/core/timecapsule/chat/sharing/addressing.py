"""Saying whom a draft, or a letter just sealed, is for."""

from timecapsule.chat.destinations import DraftOrder
from timecapsule.chat.reading import is_typed, writer_at
from timecapsule.chat.refusal import Refusal, Stale
from timecapsule.chat.sharing import links
from timecapsule.chat.turn import Turn
from timecapsule.chat.writing import drafts, pieces, sealing
from timecapsule.domain import lifecycle
from timecapsule.domain.capsule import Capsule, Kind
from timecapsule.domain.due import Due
from timecapsule.domain.prompt import Awaited
from timecapsule.domain.recipients import Recipient
from timecapsule.domain.reply import Tap
from timecapsule.domain.richtext import RichText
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
from timecapsule.messages import others as says
from timecapsule.messages.wording import sentences
from timecapsule.messages.writing import NOT_IN_LETTER
from timecapsule.render.replies import NOTHING, button, rows
from timecapsule.telegram.updates import Message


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
    known = [each for each in links.everyone(turn) if each.name != letter.to_name]
    buttons = [button(RichText(each.name), Tap.FOR_RECIPIENT, letter.id, each.id) for each in known]
    buttons += [button(says.FOR_ME, Tap.FOR_RECIPIENT, letter.id, NOTHING)] if letter.to_name else []
    turn.expect(Awaited.RECIPIENT, letter.id)
    turn.say(says.WHO_FOR if known else says.WHO_FOR_FIRST, rows(*buttons))


def press_recipient(turn: Turn, capsule_id: str, recipient_id: str) -> None:
    recipient = turn.records.one(Recipient, recipient_id)
    if recipient is None and recipient_id != NOTHING:
        raise Stale
    _address(turn, _changeable(turn, capsule_id), recipient.name if recipient else "")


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
        _address(turn, letter, "" if is_own else named.name, due)


def take_back(turn: Turn, capsule_id: str, due: Due | None) -> None:
    """The writer has answered a question about a letter's date with "to me"."""
    _address(turn, _changeable(turn, capsule_id), "", due)


def take_order(turn: Turn, message: Message, order: DraftOrder) -> None:
    """A whole message such as "send to Sarah on 12 September"."""
    draft, named = order.draft, order.recipient
    if not named.problem:
        draft = pieces.addressed(turn, draft, named.name)
    if named.problem or order.when is None or isinstance(order.when, Question) or draft.is_empty:
        own_words = drafts.own_words_button(message, draft)
        drafts.ask_date(
            turn,
            turn.listen_to(draft),
            NOT_IN_LETTER,
            order.when,
            own_words,
            reply_to=message.id,
            named=named,
        )
    else:
        sealing.seal_letter(turn, draft, order.when)


def _read_name(turn: Turn, typed: str) -> tuple[Named, Due | None]:
    """The answer to "Who is it for?" may be "Lena", "for Lena" or "Lena on 3 May 2040"."""
    markers, words = recipient_words(turn.settings.language).before_name, typed.split(maxsplit=1)
    answer = words[1] if len(words) > 1 and folded(words[0]) in markers else typed
    writer, marked = writer_at(turn.at, turn.settings), RichText(f"{min(markers)} {answer}")
    for order in (read_order(RichText(typed), writer), read_order(marked, writer)):
        if order and order[0] == WRITER:
            return WRITER, None if isinstance(order[1], Question) else order[1]
    named = check_name(answer, turn.settings.language)
    if named.problem is NameProblem.TOO_LONG:  # A short one, such as "Joe Friday", is all name.
        address = read_address(marked, writer, is_sent=True)
        if address and address.recipient and address.when and not isinstance(address.when, Question):
            return address.recipient, address.when
    return named, None


def _address(turn: Turn, letter: Capsule, name: str, due: Due | None = None) -> None:
    letter = pieces.addressed(turn, letter, name)
    if letter.is_waiting:
        letter = lifecycle.change_date(letter, due, turn.settings.tz) if due else letter
        sealing.confirm(turn, turn.save(sealing.with_recipient(turn, letter)))
    elif due:
        drafts.seal(turn, letter, due)
    else:
        drafts.ask_date(turn, turn.listen_to(letter), None if name else says.DRAFT_IS_FOR_YOU)


def _changeable(turn: Turn, capsule_id: str) -> Capsule:
    letter = turn.records.capsule(capsule_id)
    if (
        letter is None
        or letter.kind is not Kind.LETTER
        or not (letter.is_draft or letter.is_waiting)
        or letter.repeats
    ):
        raise Stale
    if letter.is_waiting and (letter.knock or not letter.may_come_sooner(turn.at)):
        raise Refusal(says.TOO_LATE_TO_READDRESS)
    return letter
