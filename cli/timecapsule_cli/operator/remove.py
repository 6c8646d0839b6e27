"""`timecapsule remove`."""

from dataclasses import replace

import click

from timecapsule import clock
from timecapsule.domain import erasure
from timecapsule.domain.chore import Chore
from timecapsule.domain.jobs import Job
from timecapsule.domain.keepsakes import Keepsake
from timecapsule.domain.person import Person, new_person
from timecapsule.domain.settings import Settings
from timecapsule.storage import changes, purge
from timecapsule.storage.changes import Change
from timecapsule.storage.people import Holdings
from timecapsule.storage.retry import retry_on_conflict
from timecapsule_cli.operator import inventory, terminal
from timecapsule_cli.operator.english import count
from timecapsule_cli.operator.failure import Command, Failure
from timecapsule_cli.operator.stack import USER_ID, Stack, find_stack, stack_options


@click.command(cls=Command)
@click.argument("person_id", metavar="ID", type=USER_ID)
@click.option("--undo", is_flag=True, help="Let them join again. What was erased stays erased.")
@stack_options
def remove(person_id: int, undo: bool, yes: bool, **where: str | None) -> None:
    """Erase all that Telegram id ID has stored, and keep them out."""
    stack = find_stack(**where)
    if undo:
        retry_on_conflict(lambda: _let_back(stack, person_id))
        terminal.say(f"{person_id} can join again.")
        return
    holdings = inventory.read_known(stack.table, person_id)
    if holdings is None or holdings.person.forgotten:
        question = f"Nothing is stored under {person_id}. Keep that id out all the same?"
    else:
        capsules = count(len(holdings.capsules), "capsule")
        question = f"Erase {capsules} and the diary of {person_id} for good, and keep them out?"
    terminal.confirm(question, yes=yes)
    person = retry_on_conflict(lambda: _hide(stack, person_id))
    retry_on_conflict(lambda: purge.erase_earlier_lives(stack.table, stack.bucket, person, lambda: True))
    terminal.say(
        f"Nothing is left under {person_id}, who is kept out until timecapsule remove {person_id} --undo."
    )


def _hide(stack: Stack, person_id: int) -> Person:
    """As /forgetme does, so that a run clears their chat, and finishes the erasing if this stops here."""
    zone = stack.parameters["HomeTimezone"]
    holdings = inventory.read_known(stack.table, person_id) or Holdings(
        new_person(person_id, 0, Settings(zone))
    )
    leaving = erasure.still_to_leave_chat(holdings.capsules.values(), holdings.chores.values())
    person, last_records = erasure.forget(
        holdings.person, leaving, holdings.of(Keepsake).values(), clock.now(), zone
    )
    return changes.commit(stack.table, replace(person, removed=True), Change(put=last_records))


def _let_back(stack: Stack, person_id: int) -> None:
    holdings = inventory.read_known(stack.table, person_id)
    if holdings is None or not holdings.person.removed:
        raise Failure(f"{person_id} has not been removed. timecapsule people lists those who have.")
    now = clock.now()
    person = replace(holdings.person, removed=False).woken(now)
    changes.commit(stack.table, person, Change(put=[Chore("erase", Job.ERASE, now)]))
