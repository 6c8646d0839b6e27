"""The keepers' copy: the documents that it consists of, and how far the next one has got."""

from datetime import datetime, timedelta

from timecapsule.domain.stored import Stored
from timecapsule.frozen import frozen

STATE = "state"  # The id of the stack's one `CopyState`.
MOST_BYTES = 500_000_000  # Telegram's terms forbid using a bot as cloud storage.
EVERY = timedelta(hours=23, minutes=50)  # So that, with the next tick, a deletion leaves it within a day.


@frozen
class Document(Stored):
    """One that Telegram has. It is never changed."""

    id: str  # The SHA-256 of its bytes.
    name: str
    file_id: str
    size: int
    slices: tuple[str, ...] = ()  # If it is a pack of files: the names of the members that hold them.


@frozen
class CopyTally(Stored):
    """How much one person had when they were last copied, so that a loss does not replace a good copy."""

    id: str  # As `deletions.digest_of` gives it.
    began: int  # Their `life`.
    writings: int = 0
    deletions: int = 0
    undone_imports: int = 0


@frozen
class CopyProgress(Stored):
    """A copy that has been begun."""

    began_at: datetime
    fingerprint: str
    words: tuple[str, ...] = ()  # The ids of the documents of words that are done.
    packs: tuple[str, ...] = ()
    # Where those words end: in which partition; and after which of its keys, unless it is still to begin.
    partition: str = ""
    after: str | None = None
    tally: CopyTally | None = None  # Of that person, so far.


@frozen
class CopyState(Stored):
    id: str
    bot: str = ""  # File ids belong to one bot.
    # The last finished copy: its pinned document, its others, and the state of the stack when it began.
    pinned: str = ""
    others: tuple[str, ...] = ()
    fingerprint: str = ""
    files_left_out: int = 0
    people_left_out: int = 0
    checked_at: datetime | None = None  # When that copy was last known to be up to date.
    due_since: datetime | None = None  # When the runs began on a check or a copy that has not ended.
    retry_at: datetime | None = None
    has_shrunk: bool = False
    progress: CopyProgress | None = None
    late_at: datetime | None = None  # When a run last found a capsule a day late.
