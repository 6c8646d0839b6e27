"""The limit on a diary's words."""

from collections.abc import Iterable

from timecapsule.chat.refusal import Refusal
from timecapsule.chat.turn import Turn
from timecapsule.domain import limits
from timecapsule.domain.memories import Entry
from timecapsule.messages.remembering import DIARY_FULL
from timecapsule.storage.diary import with_room_for


def check_room(turn: Turn) -> None:
    """Only growth is refused, so an entry can always be shortened or moved."""
    growth = _characters(turn.records.saved) - _characters(turn.records.replaced)
    person = with_room_for(turn.services.table, turn.person, growth)
    if person is None:
        raise Refusal(DIARY_FULL(millions=limits.DIARY_CHARACTERS // 10**6))
    turn.person = person


def _characters(records: Iterable[object]) -> int:
    return sum(len(record.text) for record in records if isinstance(record, Entry))
