"""The interview's fixed shape. Its questions are in the catalogue."""

from datetime import date

from dateutil.relativedelta import relativedelta

QUESTION_COUNT = 10


def a_year_after(day: date) -> date:
    return day + relativedelta(years=1)
