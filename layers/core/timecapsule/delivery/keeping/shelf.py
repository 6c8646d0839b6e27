"""The copy's documents, as they stand in the table and in every keeper's chat.

The order never changes: a new copy's other documents go in beside the old ones, then the pinned document
is replaced, and only then is anything blanked. So a chat holds a whole copy at every moment.
"""

import hashlib
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from datetime import timedelta
from functools import partial

from timecapsule import clock
from timecapsule.delivery.context import Run
from timecapsule.delivery.keeping.chats import Chat, bot_of
from timecapsule.domain.copies import STATE, CopyState, Document
from timecapsule.messages import keepers as says
from timecapsule.messages.dates import day_text
from timecapsule.messages.wording import Wording, paragraphs
from timecapsule.storage import stack_records
from timecapsule.telegram.client import Upload
from timecapsule.telegram.errors import ChatUnreachable, Refused

_TRY_UNREACHABLE_AFTER = timedelta(hours=12)
SHEET = "sheet-"  # Slots that hold a key sheet are named with this, and are no part of the copy.


class Paused(Exception):
    """Time is short, or no keeper can be reached. A later run goes on."""


class GaveWay(Paused):
    """Someone is waiting. It goes on once they have been served."""


class Shelf:
    def __init__(self, run: Run, chats: Sequence[Chat]) -> None:
        self.run, self._chats, self._table = run, chats, run.services.table
        state = stack_records.read_one(self._table, CopyState, STATE)
        self.state = state if state and state.bot == bot_of(run) else CopyState(STATE, bot_of(run))
        self._documents: dict[str, Document] | None = None

    @property
    def documents(self) -> dict[str, Document]:
        if self._documents is None:
            self._documents = {each.id: each for each in stack_records.read_all(self._table, Document)}
        return self._documents

    @property
    def reachable(self) -> list[Chat]:
        recently = clock.now() - _TRY_UNREACHABLE_AFTER
        return [chat for chat in self._chats if (chat.record.unreachable_at or recently) <= recently]

    def save(self, state: CopyState) -> None:
        if state != self.state:
            stack_records.write(self._table, state)
            self.state = state

    def check_time(self) -> None:
        if not self.run.has_time_to_upload():
            raise Paused
        if self.run.export_slot.is_wanted or not self.run.is_quiet.is_set():
            raise GaveWay

    def upload(
        self,
        file_name: str,
        data: bytes,
        *,
        slices: Iterable[str] = (),
        pinned_with: Sequence[str] | None = None,
    ) -> str:
        """To the first keeper who can be reached. The rest get it by its file id. Returns its id.

        `pinned_with` makes it the pinned document, and names the others of its copy.
        """
        name, is_pinned = hashlib.sha256(data).hexdigest(), pinned_with is not None
        for chat in self.reachable:
            with reaching(chat):
                self._place_others(chat, pinned_with or ())
                self.check_time()
                caption = self._caption(chat) if is_pinned else says.PART
                file_id = chat.place(name, lambda: Upload(file_name, data), caption, pinned=is_pinned)
                self.documents[name] = Document(name, file_name, file_id, len(data), tuple(slices))
                stack_records.write(self._table, self.documents[name])
                return name
        raise Paused

    def is_behind(self, chat: Chat) -> bool:
        state = self.state
        return state.checked_at is not None and chat.record.checked_at != state.checked_at

    def bring_up_to_date(self, chat: Chat) -> None:
        """Gives one keeper the last finished copy, with the day on which it was checked."""
        state = self.state
        assert state.checked_at
        self._place_others(chat, state.others)
        self._place(chat, state.pinned, self._caption(chat), pinned=True)
        sheets = (slot.holds for slot in chat.record.slots if slot.holds.startswith(SHEET))
        chat.blank_all_but({*self._wanted(), *sheets})
        chat.save(replace(chat.record, checked_at=state.checked_at))

    def forget_retired(self) -> None:
        retired = [each for name, each in self.documents.items() if name not in self._wanted()]
        stack_records.write(self._table, drop=retired)
        self._documents = None

    def _wanted(self) -> set[str]:
        state, progress = self.state, self.state.progress
        return {state.pinned, *state.others, *((*progress.words, *progress.packs) if progress else ())}

    def _place_others(self, chat: Chat, names: Iterable[str]) -> None:
        since = self.state.due_since or self.state.checked_at or clock.now()
        for name in names:
            if not chat.holds(name, since):
                self._place(chat, name, says.PART)

    def _place(self, chat: Chat, name: str, caption: Wording, *, pinned: bool = False) -> None:
        self.check_time()
        try:
            chat.place(name, partial(self._file_id, name), caption, pinned=pinned)
        except (KeyError, Refused):  # Telegram no longer has it, so the next run makes the copy again.
            stack_records.write(self._table, drop=filter(None, [self.documents.pop(name, None)]))
            self.save(replace(self.state, fingerprint="", checked_at=None, progress=None))
            raise Paused from None

    def _file_id(self, name: str) -> str:
        return self.documents[name].file_id

    def _caption(self, chat: Chat) -> Wording:
        state = self.state
        checked_at = state.progress.began_at if state.progress else state.checked_at or clock.now()
        return paragraphs(
            says.COPY(day=day_text(chat.settings.day_at(checked_at))),
            says.FILES_LEFT_OUT(count=state.files_left_out) if state.files_left_out else None,
            says.PEOPLE_LEFT_OUT(count=state.people_left_out) if state.people_left_out else None,
            says.IF_THE_DAY_STOPS,
        )


@contextmanager
def reaching(chat: Chat) -> Iterator[None]:
    """Notes whether the chat is closed, so that one keeper holds up no other."""
    try:
        yield
    except ChatUnreachable:
        chat.save(replace(chat.record, unreachable_at=clock.now()))
    else:
        chat.save(replace(chat.record, unreachable_at=None))
