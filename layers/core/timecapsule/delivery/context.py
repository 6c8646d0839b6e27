"""What the workers of one run share."""

import threading
from collections.abc import Callable
from contextlib import AbstractContextManager
from dataclasses import field

from timecapsule.delivery.pace import Pace
from timecapsule.delivery.slots import Slots, SpareSlot
from timecapsule.frozen import frozen
from timecapsule.services import Services
from timecapsule.storage.table import Table
from timecapsule.storage.unseal import Keyring
from timecapsule.storage.writers import Writers

NOBODY = 0  # Whose turn it is while the run works for the whole stack. No person has this id.


@frozen
class Run:
    services: Services
    token: str
    keyring: Keyring
    pace: Pace
    has_time: Callable[[], bool]
    has_time_to_visit: Callable[[], bool]
    has_time_to_upload: Callable[[], bool]
    has_time_for_feeds: Callable[[], bool]
    claims: Table  # Where claims are written. The record of a send never waits, so it does not go here.
    is_quiet: threading.Event  # While it is set, work that nobody waits for may go on.
    feed_slots: Slots
    file_slots: Slots
    export_slot: Slots  # For all that takes much memory: an export, book, keepsake, import or copy.
    refresh_slots: Slots  # For the routine reading of calendars.
    spare_slot: SpareSlot
    whose_turn: int = NOBODY
    is_crowded: threading.Event = field(default_factory=threading.Event)  # Someone waits for a worker.
    token_refused: threading.Event = field(default_factory=threading.Event)
    writers: Writers = field(default_factory=Writers)
    keys_seen: set[str] = field(default_factory=set)
    keepers_seen: set[int] = field(default_factory=set)

    @property
    def all_slots(self) -> tuple[Slots, ...]:
        """The most urgent first."""
        return self.feed_slots, self.file_slots, self.export_slot, self.refresh_slots, self.spare_slot

    def goes_on(self) -> bool:
        return self.has_time() and not self.token_refused.is_set()

    def has_spare_time(self) -> bool:
        return self.goes_on() and self.spare_slot.has_time()

    def slot(self, slots: Slots) -> AbstractContextManager[None]:
        """Raises NotNow if none is free. The queue gives this person another turn once one is."""
        return slots.held_by(self.whose_turn)

    def release_slots(self) -> None:
        """Gives up any that was kept for this turn and has not been used."""
        for slots in self.all_slots:
            slots.release(self.whose_turn)
