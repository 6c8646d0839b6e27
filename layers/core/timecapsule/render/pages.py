"""A long list, a page at a time."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from timecapsule.messages.managing import NEXT, PAGE_OF, PREVIOUS
from timecapsule.messages.wording import Text
from timecapsule.render.replies import Rows, command_button, rows

T = TypeVar("T")

PAGE = 20


@dataclass(frozen=True)
class Page(Generic[T]):
    number: int
    shown: Sequence[T]
    note: Text | None  # Which page it is, if there are several.
    buttons: Rows  # To its neighbours.


def page_of(everything: Sequence[T], command: str, wanted: str) -> Page[T]:
    last = max(1, -(-len(everything) // PAGE))
    number = min(max(int(wanted), 1), last) if wanted.isdecimal() and len(wanted) < 6 else 1
    neighbours = (PREVIOUS, number - 1), (NEXT, number + 1)
    return Page(
        number,
        everything[(number - 1) * PAGE : number * PAGE],
        PAGE_OF(page=number, last=last) if last > 1 else None,
        rows(*(command_button(label, command, to) for label, to in neighbours if 1 <= to <= last)),
    )
