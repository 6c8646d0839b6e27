"""What a restore does about people whom the stack has forgotten, removed or moved."""

from timecapsule.archive import gathering
from timecapsule.domain.deletions import Forgotten, digest_of
from timecapsule.domain.jobs import Job
from timecapsule.domain.person import Person
from timecapsule.storage import changes, people, purge, stack_records
from timecapsule.storage.people import Holdings
from timecapsule_cli.operator.stack import Stack
from timecapsule_cli.operator.transfer import woken


def keeps_out(stack: Stack, held: Holdings | None, earlier: Person, *, include_deleted: bool) -> bool:
    """`held` is what the stack has under their id, and `earlier` is the person in the backup."""
    if held and held.person.removed:
        return True
    if include_deleted:
        return False
    if held and (held.person.forgotten or any(chore.job is Job.ERASE for chore in held.chores.values())):
        return True
    return not (held and held.person.life == earlier.life) and bool(_records(stack, earlier))


def undo(stack: Stack, person: Person, earlier: Person) -> None:
    """First ends any erasing, which would otherwise cut the ties that are about to be restored."""
    purge.erase_earlier_lives(stack.table, stack.bucket, person, lambda: True)
    stack_records.write(stack.table, drop=_records(stack, earlier))


def restore_removed(stack: Stack, removed: Person) -> None:
    """They are kept out of this stack too, unless they have joined it: nothing is overwritten."""
    if gathering.read_everything(stack.table, removed.id) is None:
        changes.commit(stack.table, woken(removed))


def _records(stack: Stack, earlier: Person) -> list[Forgotten]:
    return people.forgotten_since(stack.table, digest_of(earlier.id), earlier.life)
