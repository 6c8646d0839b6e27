"""One keeper's chat, and the documents that stand in it.

Each step is recorded before and after it is taken, so wherever a run stops, the next knows every message
that may hold something.
"""

from collections.abc import Callable, Collection
from contextlib import suppress
from dataclasses import replace
from datetime import datetime

from timecapsule import clock
from timecapsule.delivery.context import Run
from timecapsule.domain import deletions
from timecapsule.domain.deletions import Deletion
from timecapsule.domain.ids import message_id_of
from timecapsule.domain.keepers import ROLE, Keeper, KeeperChat, Slot
from timecapsule.domain.settings import Settings
from timecapsule.messages import keepers as says
from timecapsule.messages.language import load_language
from timecapsule.messages.wording import Wording
from timecapsule.storage import people, stack_records
from timecapsule.storage.secrets import Secret
from timecapsule.telegram.client import Upload
from timecapsule.telegram.documents import Documents, MessageGone
from timecapsule.telegram.sender import Sender


class Chat:
    def __init__(self, run: Run, record: KeeperChat, settings: Settings, *, has_stopped: bool) -> None:
        self.record, self.settings, self.has_stopped = record, settings, has_stopped
        self.language, self._table = load_language(settings.language), run.services.table
        call = run.pace.for_one_chat()
        self.sender, self._documents = Sender(call, int(record.id)), Documents(call, int(record.id))

    def save(self, record: KeeperChat) -> None:
        if record != self.record:
            stack_records.write(self._table, record)
            self.record = record

    def holds(self, name: str, since: datetime) -> bool:
        """Whether that document has been seen there since this moment."""
        return any(
            slot.holds == name and slot.checked_at and slot.checked_at >= since for slot in self.record.slots
        )

    def place(
        self, name: str, source: Callable[[], Upload | str], caption: Wording, *, pinned: bool = False
    ) -> str:
        """Puts a document there, or checks that it is. Returns its file id, if it had to be put."""
        try:
            return self._place(name, source, self.language.plain(caption), pinned)
        except MessageGone:
            return self._place(name, source, self.language.plain(caption), pinned)

    def blank_all_but(self, wanted: Collection[str]) -> None:
        for slot in self.record.slots:
            if slot.holds and slot.holds not in wanted:
                self.save(self.record.with_slot(replace(slot, checked_at=None)))
                with suppress(MessageGone):
                    self._documents.blank(slot.message, self.language.plain(says.BLANK))
                self.save(self.record.with_slot(Slot(slot.message, is_pinned=slot.is_pinned)))

    def _place(self, name: str, source: Callable[[], Upload | str], caption: str, pinned: bool) -> str:
        slot, file_id = self._slot_for(name, pinned), ""
        try:
            if slot.holds == name and slot.checked_at:
                self._documents.set_caption(slot.message, caption)
            else:
                slot = replace(slot, holds=name, checked_at=None)
                self.save(self.record.with_slot(slot))
                file_id = self._documents.fill(slot.message, source(), caption)
        except MessageGone:
            self.save(self.record.without_slot(slot))
            raise
        if pinned:
            self._pin(slot)
        self.save(self.record.with_slot(replace(slot, checked_at=clock.now())))
        return file_id

    def _slot_for(self, name: str, pinned: bool) -> Slot:
        """The pinned document is replaced in place. Any other never overwrites one that is in use."""
        slots = (slot for slot in self.record.slots if slot.is_pinned == pinned)
        usable = [slot for slot in slots if pinned or slot.holds in (name, "")]
        if usable:
            return max(usable, key=lambda slot: slot.holds == name)
        blank = self._documents.send_blank(self.language.plain(says.BLANK))
        return Slot(message_id_of(blank), is_pinned=pinned)

    def _pin(self, slot: Slot) -> None:
        message, file_id = self._documents.pinned() or (None, "")
        if message != slot.message:
            self.save(replace(self.record, earlier_copy=self.record.earlier_copy or file_id))
            self._documents.pin(slot.message)


def bot_of(run: Run) -> str:
    return run.services.secrets.get(Secret.BOT_TOKEN).partition(":")[0]


def read_chats(run: Run, keepers: Collection[int]) -> list[Chat]:
    """Of those who are keepers, and those who have stopped and whose copy is still to be blanked."""
    table, bot, chats = run.services.table, bot_of(run), []
    known = {int(each.id): each for each in stack_records.read_all(table, KeeperChat)}
    for person_id in sorted({*keepers, *known}):
        person, record = people.read_person(table, person_id), known.get(person_id)
        role = people.read_one(table, person, Keeper, ROLE) if person else None
        if role and (record is None or (record.bot, record.joined_at) != (bot, role.joined_at)):
            slots = record.slots if record and record.bot == bot else ()
            record = KeeperChat(str(person_id), role.joined_at, bot, slots)
            stack_records.write(table, record)
        if record is None:
            continue
        # A record that is merely missing may have been lost, and then the copy is needed most.
        stopped = deletions.of_keeper_since(record.joined_at)
        has_stopped = not role and bool(
            (person and people.read_one(table, person, Deletion, stopped))
            or people.forgotten_since(
                table, deletions.digest_of(person_id), int(record.joined_at.timestamp()) - 1
            )
        )
        record = record if record.bot == bot else replace(record, bot=bot, slots=())
        settings = person.settings if person else Settings(run.services.home_zone)
        chats.append(Chat(run, record, settings, has_stopped=has_stopped))
    return chats
