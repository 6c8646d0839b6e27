"""The words for a time away."""

from timecapsule.language.dates.language import AbsenceWords
from timecapsule.language.dates.values import rest_of

ABSENCE = AbsenceWords(
    before_start="starting from|starting on|starting|from",
    before_end="up to|until|untill|till|til|to",
    before_length="for the next|for",
    before_day="the",
    no_end=(
        "i say, i say so, i say otherwise, i tell you, i let you know, im back, i am back, i get back, "
        "i come back, i return, further notice, indefinitely"
    ),
    from_today="now, today, tonight, tomorrow, this, next",
    periods={
        rest_of.the_day: (
            "today, tonight, this evening, the day, the night, the rest of the day, the rest of today"
        ),
        rest_of.the_week: "this week, the week, the rest of the week, the rest of this week",
        rest_of.the_weekend: "this weekend, the weekend, over the weekend",
        rest_of.the_month: "this month, the month, the rest of the month, the rest of this month",
        rest_of.the_year: "this year, the rest of the year, the rest of this year",
    },
)
