"""Timed work other than a delivery."""

from dataclasses import replace
from datetime import datetime, timedelta
from enum import StrEnum

from timecapsule.domain.capsule import Piece, Position
from timecapsule.domain.imports import Import
from timecapsule.domain.schedule import back_off
from timecapsule.domain.stored import Stored
from timecapsule.frozen import frozen


class Job(StrEnum):
    REMOVE = "remove"  # Take the pieces' messages out of the chat.
    ASK_TO_REMOVE = "ask_to_remove"  # Telegram would not, so ask the writer to.
    PURGE = "purge"  # Destroy pieces that no capsule lists any more.
    ERASE = "erase"  # Destroy all that is left of an earlier life.
    EXPORT = "export"
    REOPEN = "reopen"  # Show a delivered capsule again, with the kept copies of its files.
    SHOW_FILES = "show_files"  # Send an entry's files, from the kept copies if need be.
    # Open pieces that were sealed in case they were a letter, and add them to an entry.
    INTO_DIARY = "into_diary"
    ASK_DAILY = "ask_daily"  # Never stored: the agenda works it out from the setting.
    INVITE = "invite"  # Remind them of this year's interview, a week after last year's came back.
    NOTIFY = "notify"  # Tell a writer what has become of a recipient or a letter.
    STOP_REPEATS = "stop_repeats"  # End the yearly repeats that were too many for one update.
    INDEX = "index"  # Measure and index what the first release stored.
    REVIEW = "review"  # Read all their capsules, and mend their pointers and counts.
    VECTORS = "vectors"  # Make those that entries and delivered capsules lack, for recall by meaning.
    LOOK_AT_IMPORT = "look_at_import"  # Say what an export holds.
    IMPORT = "import"
    UNDO_IMPORT = "undo_import"


class Notice(StrEnum):
    JOINED = "joined"
    ARRIVED = "arrived"
    STOPPED = "stopped"
    LEFT = "left"


REMOVALS = (Job.REMOVE, Job.ASK_TO_REMOVE)
IMPORTS = (Job.LOOK_AT_IMPORT, Job.IMPORT, Job.UNDO_IMPORT)


@frozen
class Chore(Stored):
    id: str
    job: Job
    at: datetime
    pieces: tuple[Piece, ...] = ()
    capsule: str | None = None
    entry: str | None = None  # Its key.
    album: str | None = None
    notice: Notice | None = None
    recipient: str | None = None
    sent_up_to: Position | None = None
    after: str | None = None  # The last entry that a long job has dealt with.
    failures: int = 0
    importing: Import | None = None

    def failed(self, now: datetime, wait: timedelta | None = None) -> "Chore":
        failures = self.failures + 1
        return replace(self, failures=failures, at=now + (wait or back_off(failures)))


def only_chore(job: Job, at: datetime) -> Chore:
    """For a job of which a person never needs two."""
    return Chore(job.value, job, at)


def notice_about(notice: Notice, recipient_id: str, now: datetime, capsule_id: str | None = None) -> Chore:
    name = f"{notice}-{capsule_id or recipient_id}-{int(now.timestamp())}"
    return Chore(name, Job.NOTIFY, now, capsule=capsule_id, notice=notice, recipient=recipient_id)
