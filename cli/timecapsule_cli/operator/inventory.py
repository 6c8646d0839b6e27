"""What a stack holds for each person, for the commands that look at everyone."""

from timecapsule.archive.gathering import is_temporary, owner_of, partitions, read_everything
from timecapsule.storage.formats import Unreadable
from timecapsule.storage.people import Holdings
from timecapsule.storage.table import Table
from timecapsule_cli.operator.failure import Failure
from timecapsule_cli.operator.terminal import progress


def read_known(table: Table, person_id: int) -> Holdings | None:
    """For a command that must not act on a person whose own item it cannot read."""
    try:
        return read_everything(table, person_id)
    except Unreadable:
        raise unreadable_person(person_id) from None


def unreadable_person(person_id: int) -> Failure:
    return Failure(f"An item of {person_id} is damaged or from a newer release. Upgrade timecapsule first.")


def everyone(table: Table, *, with_removed: bool = False) -> tuple[list[Holdings], list[str]]:
    """All who have not asked to be forgotten, and the partitions that could not be read in full."""
    found, unreadable = [], []
    names = partitions(table)
    with progress("Reading the table", len(names)) as show:
        for done, pk in enumerate(names):
            show(done)
            person_id = owner_of(pk)
            try:
                holdings = None if person_id is None else read_everything(table, person_id)
            except Unreadable:
                holdings = None
            if holdings and (not holdings.person.forgotten or (with_removed and holdings.person.removed)):
                found.append(holdings)
            if holdings.unreadable if holdings else not all(map(is_temporary, table.query(pk))):
                unreadable.append(pk)
    return found, unreadable
