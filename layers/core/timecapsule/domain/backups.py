"""What a backup, or a document of a keepers' copy, says of itself."""

from datetime import datetime

from timecapsule.frozen import frozen


@frozen
class Listed:
    """One of a copy's other documents, as its pinned one names it."""

    sha256: str
    name: str
    file_id: str


@frozen
class Manifest:
    made_at: datetime
    stack: str
    bot: int | None = None
    # The rest is for the documents of a keepers' copy.
    part: int = 0  # Its place among the documents of words, from 1. A pack of files has none.
    is_last: bool = False  # It is the pinned one.
    documents: tuple[Listed, ...] = ()
    files_left_out: int = 0
    people_left_out: int = 0
