"""A long list, a page at a time."""

from timecapsule.frozen import frozen
from timecapsule.messages.managing import NEXT, PAGE_OF, PREVIOUS
from timecapsule.messages.wording import Text
from timecapsule.render.replies import Rows, command_button, rows

PAGE = 20


@frozen
class Page:
    number: int
    skipped: int  # How many are on the pages before it.
    note: Text | None  # Which page it is, if there are several.
    buttons: Rows  # To its neighbours.


def page_of(total: int, command: str, wanted: str) -> Page:
    last = max(1, -(-total // PAGE))
    number = min(max(int(wanted), 1), last) if wanted.isdecimal() and len(wanted) < 6 else 1
    neighbours = (PREVIOUS, number - 1), (NEXT, number + 1)
    return Page(
        number,
        (number - 1) * PAGE,
        PAGE_OF(page=number, last=last) if last > 1 else None,
        rows(*(command_button(label, command, to) for label, to in neighbours if 1 <= to <= last)),
    )
