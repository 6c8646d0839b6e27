"""Buttons that ask for the book or the export of one year."""

from collections.abc import Iterable

from timecapsule.domain.richtext import RichText
from timecapsule.render.replies import Choice, command_button

_MOST_YEARS = 60  # Telegram shows at most 100 buttons. Any year can be typed.


def year_buttons(command: str, years: Iterable[int]) -> list[Choice]:
    return [command_button(RichText(str(year)), command, year) for year in sorted(years)[-_MOST_YEARS:]]
