"""The people whose letters reach this person."""

from collections.abc import Callable, Iterable

from timecapsule.chat.records import Records
from timecapsule.chat.turn import Turn
from timecapsule.domain.recipients import KnownWriter, Recipient
from timecapsule.messages.wording import Text, Wording, lines


def about_each(turn: Turn, message: Text) -> Wording:
    """A line for each of them."""
    ties = _live_ties(turn, turn.others.look_at, turn.records.all(KnownWriter))
    signatures = {recipient.signature for _, recipient in ties}
    return lines(*(message(signature=signature) for signature in sorted(signatures)))


def behind(turn: Turn, capsule_id: str) -> list[tuple[Records, Recipient]]:
    """The writer of a received letter, with each name under which they write to this person."""
    letter, everyone = turn.records.capsule(capsule_id), turn.records.all(KnownWriter)
    writers = {known.writer for known in everyone if letter and known.recipient == letter.received_as}
    return _live_ties(turn, turn.others.find, [known for known in everyone if known.writer in writers])


def _live_ties(
    turn: Turn, records_of: Callable[[int], Records | None], writers: Iterable[KnownWriter]
) -> list[tuple[Records, Recipient]]:
    """Those that the writer's own record agrees with, and that this person has not stopped."""
    ties = []
    for known in writers:
        writer = records_of(known.writer)
        recipient = writer.one(Recipient, known.recipient) if writer else None
        if writer and recipient and recipient.account == turn.person.id and not recipient.has_refused:
            ties.append((writer, recipient))
    return ties
