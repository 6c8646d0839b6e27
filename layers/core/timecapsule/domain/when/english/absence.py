"""The words for a time away."""

from datetime import date, timedelta

from timecapsule.domain.when.calendar import MONDAY, SATURDAY, last_day, monday_of, weekday_after
from timecapsule.domain.when.language import AbsenceWords

SPANS = {
    "today, tonight, this evening, the day, the night, the rest of the day, the rest of today": (
        lambda today: (today, today + timedelta(1))
    ),
    "this week, the week, the rest of the week, the rest of this week": (
        lambda today: (today, weekday_after(today, MONDAY))
    ),
    "this weekend, the weekend, over the weekend": (
        lambda today: (monday_of(today) + timedelta(SATURDAY), weekday_after(today, MONDAY))
    ),
    "this month, the month, the rest of the month, the rest of this month": (
        lambda today: (today, last_day(today.year, today.month) + timedelta(1))
    ),
    "this year, the rest of the year, the rest of this year": lambda today: (
        today,
        date(today.year + 1, 1, 1),
    ),
}
NO_END = (
    "i say, i say so, i say otherwise, i tell you, i let you know, im back, i am back, i get back, "
    "i come back, i return, further notice, indefinitely"
)

ABSENCE = AbsenceWords(
    before_start="starting from|starting on|starting|from",
    before_end="up to|until|untill|till|til|to",
    before_length="for the next|for",
    before_day="the",
    no_end=tuple(NO_END.split(", ")),
    from_today=frozenset({"now", "today", "tonight", "tomorrow", "this", "next"}),
    spans={name: span for names, span in SPANS.items() for name in names.split(", ")},
)
