"""One person: their settings, and where the conversation stands."""

from dataclasses import dataclass, replace
from datetime import date, datetime, time, timedelta, timezone, tzinfo
from enum import StrEnum

from timecapsule.domain.due import Due
from timecapsule.domain.zones import load_zone

# A time that has come here has come everywhere on earth.
_LAST_ZONE = timezone(timedelta(hours=-12))


class Went(StrEnum):
    CAPSULE = "capsule"
    DIARY = "diary"
    REFUSED = "refused"


@dataclass(frozen=True)
class Trail:
    """Where a message went, so that the rest of its paste or album can follow it."""

    at: datetime
    went: Went
    capsule: str | None = None
    question: int | None = None
    album: str | None = None
    due: Due | None = None  # The date that was tapped, in case the draft was still empty.


@dataclass(frozen=True)
class Prompt:
    """A command waiting for its argument."""

    command: str
    at: datetime
    capsule: str | None = None
    is_repeat: bool = False


@dataclass(frozen=True)
class Person:
    id: int
    # Stamped on all they own. /forgetme starts a new life, which hides the old one in a single write.
    life: int
    zone: str
    version: int = 0
    forgotten: bool = False

    zone_chosen: bool = False
    hour: time | None = None
    quiet_from: time | None = None  # None means the usual hours; equal to `quiet_to`, none at all.
    quiet_to: time | None = None
    away_until: date | None = None

    wake_at: datetime | None = None
    heard_at: datetime | None = None
    sealed: int = 0
    blocked: bool = False
    failures: int = 0
    retry_at: datetime | None = None

    draft: str | None = None
    interview: str | None = None
    listening: str | None = None
    prompt: Prompt | None = None
    paste: Trail | None = None
    albums: tuple[Trail, ...] = ()
    overtaken: Trail | None = None  # Where messages went until a button was pressed.
    cleared_at: datetime | None = None  # When they last deleted or discarded something.
    minute_from: datetime | None = None
    minute_count: int = 0

    @property
    def tz(self) -> tzinfo:
        return load_zone(self.zone) or _LAST_ZONE

    def day_at(self, moment: datetime) -> date:
        return moment.astimezone(self.tz).date()

    def erased(self, now: datetime, zone: str) -> "Person":
        """In a new life, with nothing of the old one but the version that guards the write."""
        return Person(self.id, max(self.life + 1, int(now.timestamp())), zone, self.version, forgotten=True)

    def without(self, capsule_id: str) -> "Person":
        """No longer writing this capsule."""
        return replace(
            self,
            draft=None if self.draft == capsule_id else self.draft,
            interview=None if self.interview == capsule_id else self.interview,
            listening=None if self.listening == capsule_id else self.listening,
        )
