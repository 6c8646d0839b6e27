"""A signature that is asked for in the middle of a letter, or just after it: "can you sign it Dad?"."""

from timecapsule.chat.known import Match
from timecapsule.chat.refusal import Stale
from timecapsule.chat.router_asides import signature_in
from timecapsule.chat.sharing import links, naming, people
from timecapsule.chat.situation import if_listening
from timecapsule.chat.turn import Turn
from timecapsule.chat.writing import undecided
from timecapsule.domain.capsule import Capsule
from timecapsule.domain.reply import Tap
from timecapsule.messages import others as says
from timecapsule.render.replies import button, rows
from timecapsule.telegram.updates import Message


def offer(turn: Turn, message: Message, signature: str) -> None:
    """It needs a tap, since it also signs the letters that are already waiting for the same readers."""
    draft = if_listening(turn.records.capsule(turn.conversation.listening), turn.at)
    letter = draft or turn.records.capsule(turn.conversation.just_saved(turn.at))
    if letter and (readers := _readers(turn, letter)):
        question = says.OFFER_SIGNATURE(
            name=naming.listed([each.name for each in readers]), signature=signature
        )
        choice = button(says.CHANGE_SIGNATURE, Tap.AS_SAID, message.key, letter.id)
        turn.say(question, rows(choice), reply_to=message.id)
    elif draft:
        turn.say(says.SIGNATURE_NEEDS_A_READER)
    else:
        undecided.offer(turn, message)


def press(turn: Turn, message: Message, capsule_id: str) -> None:
    """The letter may have been sealed since."""
    signature = signature_in(message.text.text, turn.settings.language)
    letter = turn.records.capsule(capsule_id)
    readers = _readers(turn, letter) if letter else []
    if not (signature and readers):
        raise Stale
    for reader in readers:
        people.take_signature(turn, links.recipient_for(turn, reader).id, signature)


def _readers(turn: Turn, letter: Capsule) -> list[Match]:
    if naming.unclear(turn, letter):
        return []
    return [match for match in naming.matches(turn, letter) if not match.is_writer]
