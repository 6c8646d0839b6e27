"""The later pieces of a paste or an album, and messages that a button overtook."""

from dataclasses import replace

from timecapsule.chat import diary, interview, letters, pieces, strays
from timecapsule.chat.turn import Refusal, Turn
from timecapsule.domain.capsule import Capsule, Kind, Status
from timecapsule.domain.clause import Letter
from timecapsule.domain.commands import read_command
from timecapsule.domain.due import Due
from timecapsule.domain.person import Trail, Went
from timecapsule.domain.reply import Tap, button, rows
from timecapsule.domain.richtext import RichText
from timecapsule.domain.when import Question
from timecapsule.render.dates import due_text
from timecapsule.render.letters import confirmation
from timecapsule.telegram.updates import Message


def claim(turn: Turn, message: Message, trail: Trail) -> bool:
    if trail.went is Went.REFUSED:
        raise Refusal("That belongs with the message I couldn't take, so I've left it here too.")
    if trail.went is Went.DIARY:
        if message.text or not trail.album:
            diary.save(turn, message, message.text, about=trail.capsule)
        return True
    capsule = _still_open(turn, trail)
    if capsule is None:
        return False
    caption = letter_caption(message)
    if not trail.album:
        # Two whole letters can arrive within a second, from a phone that has just come back online.
        if capsule.is_waiting and not trail.question and caption and letters.read_letter(turn, caption).due:
            return False
        caption = None
    if caption is not None and (trail.question or not capsule.is_waiting):
        album_to_letter(turn, capsule, message, caption)
    elif capsule.status is Status.LOOSE and trail.album and read_command(message.text):
        return False  # Any other prefix means that the album was never a letter.
    elif capsule.status is Status.LOOSE:
        strays.hold(turn, message, capsule)
    elif trail.question:
        interview.add_to_answer(turn, capsule, message, trail.question)
        if not trail.album:
            turn.say(f"That was one paste, so it's all your answer to question {trail.question}.")
    else:
        letter = letters.read_letter(turn, message.text if caption is None else caption)
        if capsule.is_waiting:
            _add_to_sealed(turn, capsule, message, letter)
        else:
            letters.add(turn, capsule, message, letter, continues=True)
    return True


def claim_overtaken(turn: Turn, message: Message) -> bool:
    """A message dated before a button press goes where it would have gone had it arrived first."""
    trail = turn.person.overtaken
    capsule = _still_open(turn, trail) if trail and message.sent_at <= trail.at else None
    if trail is None or capsule is None or (message.reply_to and message.reply_to.from_bot):
        return False
    caption = letter_caption(message)
    letter = letters.read_letter(turn, message.text if caption is None else caption)
    if read_command(message.text) and (trail.question or not caption or letter.due):
        return False  # Only a prefix with no date would have joined the draft.
    is_a_date = not message.media and not isinstance(turn.read_when(message.text.text), Question)
    if trail.question:
        interview.add_to_answer(turn, capsule, message, trail.question)
        turn.say(f"That was already on its way, so it's saved under question {trail.question}.")
    elif is_a_date and not capsule.is_waiting:
        return False
    elif is_a_date:
        turn.say("Your tap reached me first, so I went by that. Tap Change date if you meant this one.")
    elif capsule.is_waiting:
        add_late(turn, capsule, message, letter)
    elif due := letter.due or trail.due:
        letters.seal_draft(turn, pieces.keep(turn, capsule, message, letters.content_of(letter)), due)
    return True


def add_late(turn: Turn, capsule: Capsule, message: Message, letter: Letter) -> None:
    capsule = pieces.keep(turn, capsule, message, letters.content_of(letter))
    turn.say("That was already on its way when you tapped, so it's sealed in the same letter.")
    if not _redate(turn, capsule, letter.due):
        turn.save(capsule)


def letter_caption(message: Message) -> RichText | None:
    command = read_command(message.text)
    return command.argument if command and command.name == "capsule" else None


def album_to_letter(turn: Turn, holder: Capsule, message: Message, caption: RichText) -> None:
    """The caption has come at last, and the pieces before it went elsewhere for want of it."""
    album = tuple(piece for piece in holder.pieces if piece.album == message.album)
    letter = letters.read_letter(turn, caption)
    if holder.id == turn.person.draft and (letter.due is None or len(album) == len(holder.pieces)):
        letters.add(turn, holder, message, letter)
        return
    letters.begin(turn, message, letter, (holder, album))
    if holder.kind is Kind.INTERVIEW and album and album[0].question:
        interview.rewind(turn, holder.id, album[0].question)


def _still_open(turn: Turn, trail: Trail) -> Capsule | None:
    capsule = turn.capsule(trail.capsule)
    return capsule if capsule and capsule.claim is None else None


def _add_to_sealed(turn: Turn, capsule: Capsule, message: Message, letter: Letter) -> None:
    if letter.due is None or not capsule.may_come_sooner(turn.at):
        letter = Letter(letter.text + (letter.clause or ""))
    capsule = pieces.keep(turn, capsule, message, letters.content_of(letter, continues=not message.media))
    if _redate(turn, capsule, letter.due):
        return
    turn.save(capsule)
    if capsule.due and not message.album:
        # Telegram may have cut the paste in the middle of its date.
        day = due_text(capsule.due, turn.person.tz)
        text = f"That's sealed with the rest of your letter, until {day}. Is that the day you meant?"
        turn.say(text, rows(button("Change date", Tap.CHANGE_DATE, capsule.id)))


def _redate(turn: Turn, capsule: Capsule, due: Due | None) -> bool:
    """A letter's last date clause is the one that counts, even if it comes just after the sealing."""
    if due is None or due == capsule.due:
        return False
    turn.save(replace(capsule, due=due))
    turn.reply(confirmation(capsule, due, turn.person))
    return True
