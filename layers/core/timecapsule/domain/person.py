"""One person: their settings, their conversation with the bot, and the state of their deliveries."""

from collections.abc import Iterable
from dataclasses import field, replace
from datetime import UTC, datetime, timedelta

from timecapsule.domain.capsule import Capsule, Kind, Status
from timecapsule.domain.conversation import Conversation
from timecapsule.domain.feeds import Feed
from timecapsule.domain.invitations import Invitation
from timecapsule.domain.keepsakes import Keepsake
from timecapsule.domain.memories import Entry
from timecapsule.domain.recipients import Recipient
from timecapsule.domain.settings import Settings
from timecapsule.domain.stored import INLINE, Stored
from timecapsule.frozen import frozen

_BLOCKED_RETRY = timedelta(weeks=1)


@frozen
class Landing(Stored):
    """The last flight that has been dealt with."""

    at: datetime
    zone_before: str | None = None  # Set until they have been told, or asked, about their zone.
    is_uncertain: bool = False
    zones: tuple[str, ...] = ()  # Those that it may have landed in.


@frozen
class DeliveryState:
    wake_at: datetime | None = None  # When a run next looks at them.
    blocked: bool = False
    failures: int = 0
    retry_at: datetime | None = None  # Nothing is sent before this.
    unheld_at: datetime | None = None  # Until this, a late capsule was held by their own block or settings.
    back_at: datetime | None = None  # When they last ended an absence early.
    landing: Landing | None = None

    def waking_by(self, at: datetime) -> "DeliveryState":
        return replace(self, wake_at=min(at, self.wake_at or at))

    def waking_at(self, at: datetime) -> "DeliveryState":
        return replace(self, wake_at=at)

    def reached(self) -> "DeliveryState":
        return replace(self, blocked=False, failures=0, retry_at=None)

    def unreachable(self, now: datetime) -> "DeliveryState":
        return replace(self, blocked=True, failures=0, retry_at=now + _BLOCKED_RETRY)

    def put_off(self, until: datetime) -> "DeliveryState":
        return replace(self, failures=self.failures + 1, retry_at=until)

    def unblocked(self, now: datetime) -> "DeliveryState":
        return self.reached().rescheduled(now) if self.blocked else self

    def back(self, now: datetime) -> "DeliveryState":
        return replace(self, back_at=now)

    def landed(self, landing: Landing | None) -> "DeliveryState":
        return replace(self, landing=landing)

    def rescheduled(self, now: datetime) -> "DeliveryState":
        """The next run works out what it means for each capsule, so this is one write however many wait."""
        return replace(self.waking_by(now), unheld_at=now)


@frozen
class Person(Stored):
    id: int
    # Stamped on all they own. /forgetme starts a new life, which hides the old one in a single write.
    life: int
    settings: Settings = field(metadata=INLINE)
    conversation: Conversation = field(default=Conversation(), metadata=INLINE)
    delivery: DeliveryState = field(default=DeliveryState(), metadata=INLINE)
    version: int = 0
    forgotten: bool = False
    removed: bool = False  # The operator keeps them out.
    guest: bool = False  # A recipient's link let them in, and not the invite link.
    sealed: int = 0
    sealed_interviews: int = 0  # How many of those.
    opened: int = 0  # Delivered capsules that have words to read.
    stored_bytes: int = 0
    diary_characters: int | None = None  # Counted only once their bytes could hold a full diary.
    feeds: int = 0
    # False while they may own something from the first release, which kept no sizes and no diary index.
    indexed: bool = False
    reviewed_at: datetime | None = None  # When all their capsules were last known to have pointers.
    needs_vectors: bool = False  # Some of their words may have none, and a run is to look.
    told_of_no_model: bool = False
    has_invited: bool = False  # So guests' letters may count against their bytes.
    has_keepsakes: bool = False
    keepsakes_are_stale: bool = False  # What they hold may have changed, and a run is to look.
    keepsakes_checked_at: datetime | None = None
    restoring_since: datetime | None = None  # A restore has begun to bring them here, and has not ended.

    @property
    def has_pointers(self) -> bool:
        return self.indexed and self.reviewed_at is not None

    def with_parts(
        self,
        *,
        settings: Settings | None = None,
        conversation: Conversation | None = None,
        delivery: DeliveryState | None = None,
    ) -> "Person":
        return replace(
            self,
            settings=settings or self.settings,
            conversation=conversation or self.conversation,
            delivery=delivery or self.delivery,
        )

    def woken(self, now: datetime) -> "Person":
        return self.with_parts(delivery=self.delivery.waking_by(now))

    def with_entries_of(self, size: int) -> "Person":
        """For entries that were written apart from the person, or removed if `size` is below zero."""
        needs_vectors = self.needs_vectors or size > 0
        size = max(0, self.stored_bytes + size)
        return replace(self, stored_bytes=size, diary_characters=None, needs_vectors=needs_vectors)

    def tallied(self, before: Iterable[object], after: Iterable[object]) -> "Person":
        """With their totals changed to match, when the records in `before` become those in `after`."""
        sealed, interviews, opened = self.sealed, self.sealed_interviews, self.opened
        size, feeds, needs_vectors = self.stored_bytes, self.feeds, self.needs_vectors
        has_keepsakes, are_stale = self.has_keepsakes, self.keepsakes_are_stale
        has_invited, characters = self.has_invited, self.diary_characters
        for sign, records in ((-1, before), (1, after)):
            for record in records:
                has_invited |= isinstance(record, Invitation)
                has_keepsakes |= isinstance(record, Keepsake)
                are_stale |= has_keepsakes and _may_change_a_keepsake(record)
                feeds += sign * isinstance(record, Feed)
                needs_vectors |= sign > 0 and isinstance(record, Entry)
                size += sign * record.size if isinstance(record, Capsule | Entry) else 0
                if isinstance(record, Entry) and characters is not None:
                    characters += sign * len(record.text)
                if isinstance(record, Capsule) and record.status is Status.SEALED:
                    sealed += sign
                    interviews += sign * (record.kind is Kind.INTERVIEW)
                elif isinstance(record, Capsule) and record.status is Status.DELIVERED:
                    opened += sign * bool(record.pieces)
        return replace(
            self,
            sealed=max(0, sealed),
            sealed_interviews=max(0, interviews),
            opened=max(0, opened),
            stored_bytes=max(0, size),
            diary_characters=characters,
            needs_vectors=needs_vectors,
            feeds=max(0, feeds),
            has_invited=has_invited,
            has_keepsakes=has_keepsakes,
            keepsakes_are_stale=are_stale,
        )

    def recounted(self, capsules: Iterable[Capsule]) -> "Person":
        """With their counts taken afresh from all their capsules."""
        from_nothing = replace(self, sealed=0, sealed_interviews=0, opened=0)
        counted = from_nothing.tallied((), capsules)
        return replace(counted, stored_bytes=self.stored_bytes, keepsakes_are_stale=self.keepsakes_are_stale)


def _may_change_a_keepsake(record: object) -> bool:
    return isinstance(record, Keepsake | Recipient) or (
        isinstance(record, Capsule) and bool(record.sealed_at)
    )


def new_person(person_id: int, life: int, settings: Settings) -> Person:
    """A life is numbered by the moment when it began."""
    return Person(person_id, life, settings, indexed=True, reviewed_at=datetime.fromtimestamp(life, UTC))
