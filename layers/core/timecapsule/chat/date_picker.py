"""Choosing a day by taps: a year, a month and a day, in one message that changes.

Nothing is stored. Each button carries what has been chosen so far, the first day that may be chosen, and the
data of the button that the day is for.
"""

import re
from calendar import monthrange
from datetime import date, timedelta
from typing import NamedTuple

from dateutil.relativedelta import relativedelta

from timecapsule.chat.refusal import Stale
from timecapsule.chat.turn import Turn
from timecapsule.domain.due import HORIZON_YEARS
from timecapsule.domain.reply import Tap
from timecapsule.domain.richtext import RichText
from timecapsule.messages import dates as says
from timecapsule.messages.wording import Wording
from timecapsule.render.replies import NOTHING, Choice, Rows, button, rows

_YEARS_SHOWN = 12
_OLDEST = relativedelta(years=120)
_FUTURE, _PAST = ">", "<"  # In place of a first day.
_PAGE = "p"  # Before the number of a page of years.


def future_button(tap: Tap, *arguments: str, after: date | None = None) -> Choice:
    """The day is added to these as their last argument."""
    return button(says.PICK_A_DATE, Tap.PICK_DATE, NOTHING, after or _FUTURE, tap, *arguments)


def past_button(tap: Tap, *arguments: str) -> Choice:
    return button(says.PICK_A_DATE, Tap.PICK_DATE, NOTHING, _PAST, tap, *arguments)


class _Picker(NamedTuple):
    first: date
    last: date
    span: str
    target: str

    @property
    def years(self) -> range:
        """The nearest first."""
        years = range(self.first.year, self.last.year + 1)
        return years[::-1] if self.span == _PAST else years

    def days(self, year: int, month: int) -> list[date]:
        days = (date(year, month, day + 1) for day in range(monthrange(year, month)[1]))
        return [day for day in days if self.first <= day <= self.last]

    def button(self, label: Wording | int, chosen: object) -> Choice:
        shown = RichText(str(label)) if isinstance(label, int) else label
        return button(shown, Tap.PICK_DATE, chosen, self.span, self.target)


def is_a_day(data: str) -> bool:
    """Whether a picker's button is one of its last step."""
    return re.match(r"\S+ \d+-\d+-\d+ ", data) is not None


def press(turn: Turn, chosen: str, span: str, target: str) -> str | None:
    """Once there is a day: the data of the button that it stands for."""
    try:
        picker = _Picker(*_bounds(turn.today, span), span, target)
        if chosen.count("-") == 2:
            turn.remove_pressed_message()
            return f"{target} {date.fromisoformat(chosen)}"
        question, choices = _step(picker, chosen)
    except (OverflowError, ValueError):
        raise Stale from None
    (turn.say if chosen == NOTHING else turn.say_in_place)(question, choices)
    return None


def _bounds(today: date, span: str) -> tuple[date, date]:
    if span == _PAST:
        return today - _OLDEST, today
    after = today if span == _FUTURE else max(today, date.fromisoformat(span))
    return after + timedelta(days=1), today + relativedelta(years=HORIZON_YEARS)


def _step(picker: _Picker, chosen: str) -> tuple[Wording, Rows]:
    if chosen == NOTHING or chosen.startswith(_PAGE):
        return says.WHICH_YEAR, _years(picker, 0 if chosen == NOTHING else int(chosen[1:]))
    year, *month = map(int, chosen.split("-"))
    page = picker.years.index(year) // _YEARS_SHOWN
    if month:
        days = (picker.button(day.day, day) for day in picker.days(year, month[0]))
        question = says.WHICH_DAY_OF(month=says.month_text(date(year, month[0], 1)))
        return question, rows(*days, width=7) + rows(picker.button(says.BACK, year))
    months = (
        picker.button(says.month_name(date(year, number, 1)), f"{year}-{number}")
        for number in range(1, 13)
        if picker.days(year, number)
    )
    back = picker.button(says.BACK, f"{_PAGE}{page}")
    return says.WHICH_MONTH_OF(year=str(year)), rows(*months) + rows(back)


def _years(picker: _Picker, page: int) -> Rows:
    years = picker.years[page * _YEARS_SHOWN :]
    if page < 0 or not years:
        raise Stale
    nearer, further = (says.LATER, says.EARLIER) if picker.span == _PAST else (says.EARLIER, says.LATER)
    turning = [picker.button(nearer, f"{_PAGE}{page - 1}")] if page else []
    turning += [picker.button(further, f"{_PAGE}{page + 1}")] if years[_YEARS_SHOWN:] else []
    return rows(*(picker.button(year, year) for year in years[:_YEARS_SHOWN]), width=4) + rows(*turning)
