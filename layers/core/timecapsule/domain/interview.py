"""The ten questions."""

from datetime import date

from dateutil.relativedelta import relativedelta

# Answers are stored by number and a half-sent interview by position, so these never change.
QUESTIONS = (
    "What matters most to you right now?",
    "What are you most afraid of?",
    "What do you believe that most people around you don't?",
    "Describe an ordinary day in your life right now.",
    "Who are the 3 most important people in your life?",
    "What are you working on, and why?",
    "What do you think your life looks like in exactly one year?",
    "What's a habit you're proud of, and one you're ashamed of?",
    "What would you tell yourself from one year ago?",
    "What's a prediction about the world one year from now?",
)


def a_year_after(day: date) -> date:
    return day + relativedelta(years=1)
