"""The people whose letters reach this person."""

from collections.abc import Iterator
from typing import NamedTuple

from timecapsule.chat.records import Records
from timecapsule.chat.turn import Turn
from timecapsule.domain.cards import HeldCard, tie_of
from timecapsule.domain.recipients import KnownWriter, Recipient
from timecapsule.domain.reply import Tap
from timecapsule.domain.richtext import RichText
from timecapsule.messages.others import STOP
from timecapsule.messages.wording import Text, Wording, lines
from timecapsule.render.replies import Choice, button
from timecapsule.storage.incoming import Sources

_NAMED = 10


class Writing(NamedTuple):
    writer: Records
    recipient: Recipient  # Their record of this person.


def about_each(turn: Turn, message: Text) -> Wording | None:
    """A line for each of the first few, and then a line with only dots."""
    sources = turn.others.sources()
    ties = live_ties(turn, dict(list(sources.items())[:_NAMED]))
    signatures = [*sorted({recipient.signature for _, recipient in ties})]
    more = RichText("…") if signatures and len(sources) > _NAMED else None
    return lines(*(message(signature=signature) for signature in signatures), more) if signatures else None


def stop_buttons(turn: Turn) -> list[Choice]:
    """`Stop these letters`, which then asks whose. None if nobody writes to this person."""
    has_writers = bool(turn.records.all(KnownWriter)) or bool(turn.records.all(HeldCard))
    return [button(STOP, Tap.WRITERS, 1)] if has_writers else []


def behind(turn: Turn, capsule_id: str) -> list[Writing]:
    """The writer of a received letter, opened for changes."""
    letter = turn.records.capsule(capsule_id)
    return known_as(turn, letter.received_as) if letter and letter.received_as else []


def known_as(turn: Turn, recipient_id: str) -> list[Writing]:
    """The writer who knows this person by this id, with each other name under which they write to them."""
    sources = turn.others.sources()
    found = {writer: theirs for writer, theirs in sources.items() if recipient_id in theirs}
    if not found:  # The id may be from before a merge.
        merged = (
            each.writer.person.id for each in live_ties(turn, sources) if recipient_id in each.recipient.ids
        )
        found = {writer: sources[writer] for writer in merged}
    return list(live_ties(turn, found, to_change=True))


def live_ties(turn: Turn, sources: Sources, *, to_change: bool = False) -> Iterator[Writing]:
    """Those that the writer's own record agrees with, and that this person has not stopped."""
    for writer_id, theirs in sources.items():
        writer = turn.others.find(writer_id) if to_change else turn.others.look_at(writer_id)
        for recipient in writer.many(Recipient, theirs) if writer else ():
            tie = tie_of(recipient, theirs[recipient.id])
            if writer and tie and tie.account == turn.person.id and not tie.has_refused:
                yield Writing(writer, recipient)
