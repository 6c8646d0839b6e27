"""A list of people that is too long for one message's buttons."""

from typing import TypeVar

from timecapsule.domain.reply import Tap
from timecapsule.messages.managing import NEXT, PREVIOUS
from timecapsule.render.pages import PAGE, page_of
from timecapsule.render.replies import Rows, button, rows

T = TypeVar("T")


def page(everyone: list[T], wanted: str, tap: Tap, *arguments: str) -> tuple[list[T], Rows]:
    """Those on the page, and the buttons to its neighbours."""
    found = page_of(len(everyone), "", wanted)
    neighbours = (PREVIOUS, -1, found.skipped), (NEXT, 1, everyone[found.skipped + PAGE :])
    choices = (
        button(label, tap, *arguments, found.number + step) for label, step, exists in neighbours if exists
    )
    return everyone[found.skipped : found.skipped + PAGE], rows(*choices)
