"""Forgetting a person, which /forgetme and the operator's commands share."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import datetime, timedelta

from timecapsule.domain import deletions
from timecapsule.domain.capsule import Capsule, Piece, Status
from timecapsule.domain.chore import REMOVALS, Chore
from timecapsule.domain.jobs import Job
from timecapsule.domain.keepsakes import Keepsake
from timecapsule.domain.limits import PIECES
from timecapsule.domain.person import Person, new_person
from timecapsule.domain.settings import Settings
from timecapsule.domain.stored import Stored

_DELETABLE_FOR = timedelta(hours=48)  # Telegram's rule.


def still_to_leave_chat(capsules: Iterable[Capsule], chores: Iterable[Chore]) -> list[Piece]:
    drafts = (capsule for capsule in capsules if capsule.status is Status.UNFINISHED)
    return [
        *(piece for draft in drafts for piece in draft.pieces if piece.in_chat),
        *(piece for chore in chores if chore.job in REMOVALS for piece in chore.pieces),
    ]


def blanking(keepsake: Keepsake, now: datetime) -> Chore:
    return Chore(f"blank-{keepsake.message}", Job.BLANK, now, (Piece(keepsake.message, 0),))


def forget(
    person: Person, leaving: Iterable[Piece], keepsakes: Iterable[Keepsake], now: datetime, zone: str
) -> tuple[Person, list[Stored]]:
    """The person in a new life; the chores that clear their chat and destroy the old one; and its record."""
    life = max(person.life + 1, int(now.timestamp()))
    erased = replace(new_person(person.id, life, Settings(zone)), version=person.version, forgotten=True)
    messages = [Piece(piece.id, 0) for piece in leaving if now - piece.sent_at < _DELETABLE_FOR]
    removals = [
        Chore(f"clear-{life}-{start}", Job.REMOVE, now, tuple(messages[start : start + PIECES]))
        for start in range(0, len(messages), PIECES)
    ]
    removals += (blanking(keepsake, now) for keepsake in keepsakes if keepsake.message)
    return erased.woken(now), [
        *removals,
        Chore("erase", Job.ERASE, now),
        deletions.forgotten(person.id, life),
    ]
