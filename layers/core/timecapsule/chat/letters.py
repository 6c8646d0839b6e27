"""Letters: sealed in one message, or gathered in a draft until they have a date."""

from dataclasses import replace

from dateutil.relativedelta import relativedelta

from timecapsule.chat import pieces
from timecapsule.chat.turn import Refusal, Stale, Turn
from timecapsule.domain.capsule import Capsule, Kind, Piece, Status
from timecapsule.domain.clause import Letter, split_clause
from timecapsule.domain.content import Content
from timecapsule.domain.due import Day, Due, read_due
from timecapsule.domain.limits import SEALED_CAPSULES
from timecapsule.domain.person import Trail, Went
from timecapsule.domain.reply import Tap, button, rows
from timecapsule.domain.richtext import RichText
from timecapsule.domain.schedule import is_ahead
from timecapsule.domain.when import Question, Reason, only_date_words
from timecapsule.render.letters import SPANS, WHEN, confirmation, draft_buttons, why_asking
from timecapsule.telegram.updates import Message

_WRITE = "Write your letter, in as many messages as you like; photos and voice notes too. Then pick a date."

# Pieces already sealed in another capsule that belong with a message: the rest of its album or paste.
Company = tuple[Capsule, tuple[Piece, ...]]


def capsule_command(turn: Turn, text: RichText) -> None:
    if turn.message and (text or turn.message.media):
        begin(turn, turn.message, read_letter(turn, text))
    else:
        resume(turn)


def resume(turn: Turn) -> None:
    draft = turn.listen_to(_draft(turn))
    ask_date(turn, draft, "Your draft is open again.")


def begin(turn: Turn, message: Message, letter: Letter, company: Company | None = None) -> None:
    """A new letter. With a good date it is sealed on its own; without one it opens or joins the draft."""
    has_words = bool(message.media or company or not letter.text.is_blank)
    due = letter.due if has_words else None
    # An open draft with nothing in it was only waiting for this letter.
    joins_draft = due is None or bool(turn.person.draft and _draft(turn).is_empty)
    capsule = _draft(turn) if joins_draft else turn.new_capsule(Kind.LETTER)
    begun_by = None if capsule.is_empty else message.key
    lead = "You had a draft open, so I've added that to it." if begun_by else "I've kept that as a draft."
    if company:
        capsule = pieces.move(turn, company[1], company[0], capsule)
    capsule = pieces.keep(turn, capsule, message, content_of(letter), begun_by=begun_by)
    if due:
        seal(turn, capsule, due)
    else:
        ask_date(turn, turn.listen_to(capsule), lead if has_words else "Your draft is open.", letter.when)


def hear(turn: Turn, draft: Capsule, message: Message) -> None:
    """A message to the listening draft: its date, or more of the letter."""
    when = turn.read_when(message.text.text) if message.text and not message.media else None
    if when is None or (isinstance(when, Question) and not _meant_a_date(when, message.text.text)):
        add(turn, draft, message, read_letter(turn, message.text))
    elif isinstance(when, Question):
        # It may have been a line of the letter after all, so that is one tap away.
        own_words = rows(button("No, add it to the letter", Tap.JOIN_STRAY, message.key, draft.id))
        buttons = draft_buttons(turn.listen_to(draft), when.candidates, turn.person.tz) + own_words
        text = f"I took that for a date, so it's not in your letter. {why_asking(when)}\n\n{WHEN}"
        turn.say(text, buttons, reply_to=message.id)
    else:
        seal_draft(turn, draft, when)


def add(turn: Turn, draft: Capsule, message: Message, letter: Letter, *, continues: bool = False) -> None:
    earlier, is_paste = draft.piece_for(message.key), continues and not message.album
    lead = "I've updated your draft." if earlier else "Added to your draft."
    before = draft.pieces[-1] if is_paste and draft.pieces else earlier
    begun_by = before.begun_by if before else None
    draft = pieces.keep(
        turn, draft, message, content_of(letter, is_paste and not message.media), begun_by=begun_by
    )
    if letter.due and (own := _own_letter(draft, begun_by)):
        # It joined the draft only for want of a date, and now has one.
        seal(turn, pieces.move(turn, own, draft, turn.new_capsule(Kind.LETTER)), letter.due)
    elif letter.due:
        seal_draft(turn, draft, letter.due)
    elif continues and message.album and not letter.when:
        turn.listen_to(draft)  # An album gets one answer.
    elif message.edited_at and turn.person.listening not in (None, draft.id):
        turn.save(draft)  # Mending a word must not take the next message from an interview.
        ask_date(turn, draft, lead, letter.when)
    else:
        ask_date(turn, turn.listen_to(draft), lead, letter.when)


def seal_draft(turn: Turn, draft: Capsule, due: Due) -> None:
    if draft.is_empty:
        ask_date(turn, turn.listen_to(draft), "", due)
    else:
        seal(turn, draft, due)


def seal(turn: Turn, letter: Capsule, due: Due) -> None:
    check_room(turn)
    turn.reply(confirmation(finish(turn, letter, due), due, turn.person))


def finish(turn: Turn, capsule: Capsule, due: Due) -> Capsule:
    """Seals a letter or an interview for its day."""
    turn.remove_from_chat(piece for piece in capsule.pieces if piece.in_chat)
    capsule = replace(
        capsule.out_of_chat(capsule.pieces),
        status=Status.SEALED,
        due=due,
        sealed_at=turn.now,
        progress=None,
        failures=0,
        retry_at=None,
    )
    turn.person = replace(turn.person.without(capsule.id), sealed=turn.person.sealed + 1)
    turn.save(capsule)
    return capsule


def check_room(turn: Turn) -> None:
    if turn.person.sealed >= SEALED_CAPSULES:
        raise Refusal(
            f"You've reached my limit of {SEALED_CAPSULES:,} sealed capsules, so I can't seal another yet. "
            "/delete one, or wait for one to return."
        )


def ask_date(turn: Turn, draft: Capsule, lead: str, when: Due | Question | None = None) -> None:
    offered = when.candidates if isinstance(when, Question) else [when] if when else []
    if draft.is_empty:
        text = f"There's nothing to seal yet. {_WRITE}" if when else _WRITE
    elif when is None:
        text = f"{lead} Send more, or seal it.\n\n{WHEN}"
    else:
        text = f"{lead} {why_asking(when)}\n\n{WHEN}" if isinstance(when, Question) else f"{lead}\n\n{WHEN}"
    turn.say(text, draft_buttons(draft, offered, turn.person.tz))


def press_seal(turn: Turn, draft_id: str, choice: str) -> None:
    draft = turn.capsule(draft_id)
    if draft is None or draft.id != turn.person.draft:
        raise Stale
    due = chosen_date(turn, choice)
    if turn.listening() is draft:
        turn.person = replace(turn.person, overtaken=Trail(turn.now, Went.CAPSULE, draft.id, due=due))
    seal_draft(turn, draft, due)


def chosen_date(turn: Turn, choice: str) -> Due:
    """Reads a date button, which may be years old or forged."""
    if months := next((months for months in SPANS if choice == f"+{months}"), None):
        return Day(turn.today + relativedelta(months=months))
    try:
        due = read_due(choice)
        if is_ahead(due, turn.person, turn.now):
            return due
    except (OverflowError, ValueError):
        pass
    raise Stale


def read_letter(turn: Turn, text: RichText) -> Letter:
    return split_clause(text, now=turn.at, zone=turn.person.tz)


def content_of(letter: Letter, continues: bool = False) -> Content:
    return Content(letter.text, clause=letter.clause, continues_paste=continues)


def _own_letter(draft: Capsule, begun_by: str | None) -> tuple[Piece, ...]:
    own = [piece for piece in draft.pieces if begun_by and piece.begun_by == begun_by]
    if not any(piece.length or piece.has_file for piece in own):
        return ()
    albums = {piece.album for piece in own if piece.album}
    return tuple(piece for piece in draft.pieces if piece in own or piece.album in albums)


def _draft(turn: Turn) -> Capsule:
    return turn.capsule(turn.person.draft) or turn.new_capsule(Kind.LETTER)


def _meant_a_date(question: Question, text: str) -> bool:
    if question.reason in (Reason.UNREADABLE, Reason.TOO_LONG):
        return False
    # A lone "maybe", "soon" or "May" is far likelier a line of the letter.
    is_lone_word = (
        question.reason is Reason.VAGUE and len(text.split()) == 1 and not any(map(str.isdigit, text))
    )
    return not is_lone_word and only_date_words(text)
