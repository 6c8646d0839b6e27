"""A message that nothing claimed. It stays in the chat, with buttons for what it might have been."""

from dataclasses import replace

from timecapsule.chat import diary, interview, letters, pieces
from timecapsule.chat.turn import Refusal, Stale, Turn
from timecapsule.domain.capsule import Capsule, Kind, Status
from timecapsule.domain.clause import Letter, split_clause
from timecapsule.domain.commands import has_mistyped_prefix, read_command, without_mistyped_prefix
from timecapsule.domain.due import Due
from timecapsule.domain.person import Trail, Went
from timecapsule.domain.reply import Tap, button, rows
from timecapsule.domain.schedule import is_ahead
from timecapsule.domain.when import Question, Reason
from timecapsule.telegram.updates import Message, Press

ONE_PART_ONLY = "If Telegram cut this from a longer text, I have only this part. Add the others the same way."


def looks_like_a_letter(turn: Turn, message: Message) -> bool:
    letter = letters.read_letter(turn, message.text)
    has_date = letter.clause is not None or not isinstance(letter.when, Question | None)
    return has_date or has_mistyped_prefix(message.text.text)


def receive(turn: Turn, message: Message) -> None:
    pieces.check_keepable(message)
    if message.album or pieces.may_go_on(message):
        hold(turn, message, turn.new_capsule(Kind.LETTER, Status.LOOSE))
    else:
        offer(turn, message)


def hold(turn: Turn, message: Message, loose: Capsule, *, quietly: bool = False) -> None:
    """Seals a piece of an album or paste on arrival: a button can bring back only one message of it."""
    is_first = not loose.pieces or loose.pieces[0].message == message.key
    text = without_mistyped_prefix(message.text) if is_first else message.text
    letter = letters.read_letter(turn, text)
    loose = pieces.keep(turn, loose, message, letters.content_of(letter, not is_first and not message.album))
    turn.save(replace(loose, due=letter.due or (loose.due if message.album else None), touched_at=turn.at))
    if not quietly and (is_first or not message.album or message.edited_at):
        offer(turn, message, Tap.SEAL_HELD)


def offer(turn: Turn, message: Message, seal: Tap = Tap.SEAL_STRAY) -> None:
    buttons = [button("Seal it", seal, message.key)]
    command = read_command(message.text)
    if command and command.name == "capsule":
        text = "I haven't sealed that edit. Shall I?"
    elif looks_like_a_letter(turn, message):
        text = 'That looks like a letter, but letters begin with "capsule:". Shall I seal it?'
    else:
        text = "What shall I do with this? It isn't saved yet. (/help shows all I can do.)"
        if not message.media:
            buttons.append(button("Add to diary", Tap.DIARY_STRAY, message.key))
        for name, capsule_id in (("draft", turn.person.draft), ("interview", turn.person.interview)):
            if capsule_id:
                buttons.append(button(f"Add to {name}", Tap.JOIN_STRAY, message.key, capsule_id))
    turn.say(text, rows(*buttons, width=2), reply_to=message.id)


def press_seal(turn: Turn, key: str, *, was_held: bool = False) -> None:
    message, company = _pressed(turn, key)
    diary.erase(turn, key, company)
    if company and len(company.pieces) > 1:
        _seal_together(turn, message, company)
        return
    if company:
        turn.drop(company)
        turn.purge(company.pieces)
    text = without_mistyped_prefix(message.text)
    letter = split_clause(text, now=message.edited_at or message.sent_at, zone=turn.person.tz)
    if was_held and company is None:
        letter = letter._replace(clause=None)  # Its date is then only offered.
        turn.say(ONE_PART_ONLY)
    letters.begin(turn, message, letter._replace(when=_if_ahead(turn, letter.when)))


def press_diary(turn: Turn, key: str) -> None:
    message, company = _pressed(turn, key)
    diary.save(turn, message, diary.words_of(message))
    if company and len(company.pieces) > 1:
        turn.say(ONE_PART_ONLY)


def press_join(turn: Turn, key: str, capsule_id: str) -> None:
    capsule = turn.capsule(capsule_id)
    message, company = _pressed(turn, key)
    if capsule is None or capsule.status is not Status.UNFINISHED:
        raise Stale
    diary.erase(turn, key, company)
    if capsule.kind is Kind.INTERVIEW:
        interview.hear(turn, capsule, message, company)
    elif company:
        _into_draft(turn, message, company, capsule, "Added to your draft.")
    else:
        letters.add(turn, capsule, message, Letter(message.text))


def _seal_together(turn: Turn, message: Message, loose: Capsule) -> None:
    due = _if_ahead(turn, loose.due)
    if due is None or isinstance(due, Question):
        draft = turn.capsule(turn.person.draft) or turn.new_capsule(Kind.LETTER)
        _into_draft(turn, message, loose, draft, "That's all in your draft.")
    else:
        letters.seal(turn, loose, due)


def _into_draft(turn: Turn, message: Message, loose: Capsule, draft: Capsule, lead: str) -> None:
    draft = pieces.move(turn, loose.pieces, loose, draft)
    pieces.check_size(draft)
    pieces.leave_trail(turn, message, Trail(message.sent_at, Went.CAPSULE, draft.id))
    letters.ask_date(turn, turn.listen_to(draft), lead)


def _pressed(turn: Turn, key: str) -> tuple[Message, Capsule | None]:
    """The message under the button as it reads now, and the album or paste that it is part of."""
    holder = turn.holder_of(key)
    if holder and holder.status is not Status.LOOSE:
        raise Refusal("That message is already in a capsule, so I've changed nothing. /list shows them all.")
    message = turn.update.event.about if isinstance(turn.update.event, Press) else None
    if message is None or message.key != key or message.from_bot or (message.album and holder is None):
        raise Refusal("I can't see all of that message any more. Please send it again.")
    return message, holder


def _if_ahead(turn: Turn, when: Due | Question | None) -> Due | Question | None:
    """A date that was good when it was written may have passed by the time the button is pressed."""
    if when is None or isinstance(when, Question) or is_ahead(when, turn.person, turn.now):
        return when
    return Question(Reason.PAST)
