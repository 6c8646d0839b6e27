"""Timed work other than a delivery."""

from dataclasses import replace
from datetime import datetime, timedelta
from enum import StrEnum

from timecapsule.domain.capsule import Piece, Position
from timecapsule.domain.imports import Import
from timecapsule.domain.jobs import Carry, Job
from timecapsule.domain.schedule import back_off
from timecapsule.domain.stored import Stored
from timecapsule.frozen import frozen


class Notice(StrEnum):
    JOINED = "joined"
    ARRIVED = "arrived"
    STOPPED = "stopped"
    LEFT = "left"
    GIVEN_BACK = "given_back"
    CUT_OFF = "cut_off"
    CARD_OPENED = "card_opened"  # For those who follow a card whose inviter has gone.
    CARD_UNUSED = "card_unused"  # For the inviter, when another writer's letter is due.


REMOVALS = (Job.REMOVE, Job.ASK_TO_REMOVE)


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
    invitation: str | None = None
    card: str | None = None
    sent_up_to: Position | None = None
    after: str | None = None  # The last entry that a long job has dealt with.
    failures: int = 0
    importing: Import | None = None
    year: int | None = None  # The one that a book or an export keeps to.
    cover_name: str | None = None

    @property
    def holds_words(self) -> bool:
        """Whether its pieces are words that are still wanted, and that nothing else lists."""
        return self.job is Job.INTO_DIARY

    def carried(self, same_chat: bool) -> "Chore | None":
        """As a backup or a move takes it along, if its job is carried there."""
        if self.job.carry is Carry.NEVER or (self.job.carry is Carry.SAME_CHAT and not same_chat):
            return None
        importing = (
            replace(self.importing, message="") if self.importing and not same_chat else self.importing
        )
        return replace(self, failures=0, importing=importing)

    def failed(self, now: datetime, wait: timedelta | None = None) -> "Chore":
        failures = self.failures + 1
        return replace(self, failures=failures, at=now + (wait or back_off(failures)))


def only_chore(job: Job, at: datetime) -> Chore:
    """For a job of which a person never needs two."""
    return Chore(job.value, job, at)


def copying(letter_id: str, at: datetime) -> Chore:
    return Chore(f"copy-{letter_id}", Job.COPY_LETTER, at, capsule=letter_id)


def notice_about(notice: Notice, recipient_id: str, now: datetime, capsule_id: str | None = None) -> Chore:
    name = f"{notice}-{capsule_id or recipient_id}-{int(now.timestamp())}"
    return Chore(name, Job.NOTIFY, now, capsule=capsule_id, notice=notice, recipient=recipient_id)
