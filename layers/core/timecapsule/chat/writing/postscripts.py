"""More words for a letter that is waiting."""

from timecapsule.chat.destinations import Arrival, Postscript
from timecapsule.chat.managing import listing
from timecapsule.chat.refusal import Stale
from timecapsule.chat.turn import Turn
from timecapsule.chat.writing import pieces
from timecapsule.domain.capsule import Capsule, Kind
from timecapsule.domain.prompt import Awaited
from timecapsule.domain.reply import Tap
from timecapsule.language.clause import Letter
from timecapsule.messages import writing as says
from timecapsule.messages.dates import due_text
from timecapsule.render.replies import button, rows
from timecapsule.telegram.updates import Message


def letter_for(turn: Turn, capsule_id: str) -> Capsule:
    letter = listing.waiting(turn, capsule_id)
    if letter.kind is not Kind.LETTER or letter.repeats:
        raise Stale
    return letter


def press_add(turn: Turn, capsule_id: str) -> None:
    letter = letter_for(turn, capsule_id)
    turn.stop_listening()
    turn.conversation = turn.conversation.heard_letter_words(turn.at)
    turn.expect(Awaited.POSTSCRIPT, letter.id)
    turn.say(says.WRITE_POSTSCRIPT)


def add(turn: Turn, message: Message, postscript: Postscript) -> None:
    """Every word is kept, since a postscript has no date clause of its own."""
    letter = turn.save(
        pieces.keep(turn, postscript.letter, message, Letter(message.text), postscript_on=turn.today)
    )
    if letter.due and postscript.arrival is Arrival.IN_TURN:
        more = rows(button(says.ADD_MORE, Tap.POSTSCRIPT, letter.id))
        turn.say(says.POSTSCRIPT_SEALED(due=due_text(letter.due, turn.settings.tz)), more)
