"""What a run owes its keepers: the copy, the sheet and the warnings."""

from collections.abc import Collection
from contextlib import suppress
from dataclasses import replace
from datetime import timedelta

from timecapsule import clock, watch
from timecapsule.delivery.context import Run
from timecapsule.delivery.keeping.chats import Chat, read_chats
from timecapsule.delivery.keeping.copying import check_or_copy
from timecapsule.delivery.keeping.shelf import SHEET, GaveWay, Paused, Shelf, reaching
from timecapsule.delivery.keeping.shrinking import Shrunk
from timecapsule.delivery.keeping.warnings import warn
from timecapsule.delivery.keepsake_keys import keepsake_keys
from timecapsule.domain import copies
from timecapsule.domain.keepers import Trouble
from timecapsule.messages import keepers as says
from timecapsule.storage import stack_records
from timecapsule.storage.aws import StorageDown
from timecapsule.storage.secrets import Secret
from timecapsule.telegram.client import Upload
from timecapsule.telegram.errors import ChatUnreachable, SlowDown, Unavailable
from timecapsule.watch import Metric

_RETRY_AFTER = timedelta(minutes=55)


class Duties:
    def __init__(self, run: Run, keepers: frozenset[int]) -> None:
        """Reads their chats, and has done with those who have stopped."""
        chats = read_chats(run, keepers)
        for chat in chats:
            if chat.has_stopped:
                _end(run, chat)
        self.read_for, self._chats = keepers, [chat for chat in chats if not chat.has_stopped]
        self.keepers = [int(chat.record.id) for chat in self._chats]
        self._shelf = Shelf(run, self._chats) if self._chats else None

    def keep_copy_until_others_wait(self) -> bool:
        """Returns whether they did. The caller holds the slot for work that takes much memory."""
        try:
            if self._shelf:
                _keep_copy(self._shelf)
        except Paused as pause:
            return isinstance(pause, GaveWay)
        return False

    def warn(self, troubles: Collection[Trouble]) -> None:
        if self._shelf:
            warn(self._shelf, self._chats, troubles)


def _end(run: Run, chat: Chat) -> None:
    """Blanks the copy of someone who has stopped. In a closed chat nothing more can be done."""
    with suppress(ChatUnreachable):
        chat.blank_all_but(())
    stack_records.write(run.services.table, drop=[chat.record])


def _keep_copy(shelf: Shelf) -> None:
    run = shelf.run
    if run.services.secrets.find(Secret.PUBLIC_KEY) not in run.keyring.public_keys:
        return  # A copy that no key is known to open must not replace one that the saved key does.
    if _is_due(shelf):
        _check(shelf)
    behind = [chat for chat in shelf.reachable if shelf.is_behind(chat)]
    for chat in behind:
        with reaching(chat):
            _place_sheet(run, chat)
            shelf.bring_up_to_date(chat)
    if behind:
        shelf.forget_retired()


def _is_due(shelf: Shelf) -> bool:
    state, now = shelf.state, clock.now()
    has_a_newcomer = any(chat.record.checked_at is None for chat in shelf.reachable)
    is_old = state.checked_at is None or now >= state.checked_at + copies.EVERY
    is_wanted = is_old or has_a_newcomer or state.due_since is not None
    return bool(shelf.reachable) and is_wanted and now >= (state.retry_at or now)


def _check(shelf: Shelf) -> None:
    now = clock.now()
    shelf.check_time()
    keepsake_keys(shelf.run)  # The first copy must hold the key that is on the sheet.
    # The try counts as failed in advance, so that one which kills the run is not repeated at once.
    shelf.save(replace(shelf.state, due_since=shelf.state.due_since or now, retry_at=now + _RETRY_AFTER))
    try:
        check_or_copy(shelf)
    except Shrunk:
        watch.warn(Metric.SELF_CHECK_FAILED, "self-check failed", problem="the stack has lost writings")
        shelf.save(replace(shelf.state, has_shrunk=True, progress=None))
    except (Paused, SlowDown, StorageDown, Unavailable):
        shelf.save(replace(shelf.state, retry_at=None))
        raise
    else:
        shelf.save(replace(shelf.state, has_shrunk=False, due_since=None, retry_at=None))


def _place_sheet(run: Run, chat: Chat) -> None:
    name, key = next(iter(keepsake_keys(run).items()))

    def sheet() -> Upload:
        from timecapsule.render.keepsake import sheet_html

        today, bot = chat.settings.day_at(clock.now()), run.services.telegram.username()
        return Upload("time-capsule-keepsake-key.html", sheet_html(key, bot, today, chat.language).encode())

    chat.place(SHEET + name, sheet, says.SHEET)
