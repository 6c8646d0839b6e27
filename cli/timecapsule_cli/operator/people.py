"""`timecapsule people`. It shows counts, and nobody's words."""

from collections.abc import Sequence

import click

from timecapsule.domain.capsule import Status
from timecapsule.storage import diary
from timecapsule.storage.people import Holdings
from timecapsule_cli.operator import inventory, terminal
from timecapsule_cli.operator.english import count
from timecapsule_cli.operator.failure import Command
from timecapsule_cli.operator.stack import Stack, find_stack, stack_options

_HEADINGS = ("Telegram id", "Sealed", "Opened", "Entries", "Stored", "Last visit", "")


@click.command(cls=Command)
@stack_options
def people(yes: bool, **where: str | None) -> None:
    """List each person's id, counts, stored bytes and last visit, with whoever stores most first."""
    stack = find_stack(**where)
    everyone, unreadable = inventory.everyone(stack.table, with_removed=True)
    everyone.sort(key=lambda holdings: -holdings.person.stored_bytes)
    with terminal.progress("Counting entries", len(everyone)) as show:
        lines: list[Sequence[str]] = [_HEADINGS]
        for done, holdings in enumerate(everyone):
            show(done)
            lines.append(_line(stack, holdings))
    widths = [max(len(line[column]) for line in lines) for column in range(len(_HEADINGS))]
    for line in lines if everyone else ():
        terminal.say("  ".join(cell.rjust(width) for cell, width in zip(line, widths, strict=True)).rstrip())
    terminal.say(f"{count(sum(not each.person.removed for each in everyone), 'person', 'people')}.")
    if unreadable:
        terminal.warn(
            f"{count(len(unreadable), 'partition')} could not be read in full. Run timecapsule doctor."
        )


def _line(stack: Stack, holdings: Holdings) -> Sequence[str]:
    person, statuses = holdings.person, [c.status for c in holdings.capsules.values() if c.pieces]
    heard_at = person.conversation.heard_at
    return (
        str(person.id),
        f"{statuses.count(Status.SEALED):,}",
        f"{statuses.count(Status.DELIVERED):,}",
        f"{sum(1 for _ in diary.all_entries(stack.table, person)):,}",
        _size(person.stored_bytes) if person.indexed else "not measured yet",
        f"{heard_at:%Y-%m-%d}" if heard_at else "never",
        "removed" if person.removed else "has blocked the bot" if person.delivery.blocked else "",
    )


def _size(size: int) -> str:
    return f"{size:,} bytes" if size < 2**20 else f"{size / 2**20:,.1f} MB"
