"""Parting what a person owns from what meant something only in one chat.

A message id names another message under another bot or account, so nothing may be deleted by it there.
"""

from dataclasses import replace

from timecapsule import clock
from timecapsule.domain.capsule import Capsule
from timecapsule.domain.chore import Job
from timecapsule.domain.person import Person
from timecapsule.storage import people
from timecapsule.storage.table import Table
from timecapsule_cli.operator import holdings
from timecapsule_cli.operator.retry import until_unopposed

REMOVALS = (Job.REMOVE, Job.ASK_TO_REMOVE)


def settings_of(person: Person) -> Person:
    return Person(
        person.id,
        person.life,
        person.zone,
        zone_chosen=person.zone_chosen,
        hour=person.hour,
        quiet_from=person.quiet_from,
        quiet_to=person.quiet_to,
        away_until=person.away_until,
    )


def for_another_chat(capsule: Capsule) -> Capsule:
    """One that was half sent starts again, since the new chat has seen none of it."""
    return replace(capsule.out_of_chat(capsule.pieces), claim=None, position=0, sent=())


def leave_old_bot(table: Table, person_id: int) -> None:
    """Safe to repeat."""

    def attempt() -> None:
        holder = holdings.read_holder(table, person_id)
        if holder is None or holder.person.forgotten:
            return
        was = holder.person
        person = replace(
            settings_of(was),
            version=was.version,
            sealed=was.sealed,
            draft=was.draft,
            interview=was.interview,
            wake_at=clock.now(),
        )
        stale = [chore for chore in holder.chores.values() if chore.job in (*REMOVALS, Job.REOPEN)]
        for chore in stale:
            person = people.commit(table, person, drop=[chore])
        for capsule in holder.capsules.values():
            if (cleared := for_another_chat(capsule)) != capsule:
                person = people.commit(table, person, put=[cleared])
        people.commit(table, person)

    until_unopposed(attempt)
