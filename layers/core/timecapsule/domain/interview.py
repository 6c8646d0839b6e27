"""The interview's fixed shape. Its questions are in the catalogue."""

from datetime import date, timedelta

from dateutil.relativedelta import relativedelta

PREDICTIONS = (7, 10)  # The numbers of the questions that ask about the future.
QUESTION_COUNT = 10  # Everyone's. A person's own come after them.
INVITATION = "invite"  # The id of the chore that a returned interview leaves.
REMINDER_AFTER = timedelta(weeks=1)


def a_year_after(day: date) -> date:
    return day + relativedelta(years=1)
