"""A time away that runs to the end of something. Given today: the first day away, and the day back."""

from datetime import date, timedelta

from timecapsule.language.dates.calendar import MONDAY, SATURDAY, last_day, monday_of, weekday_after


def the_day(today: date) -> tuple[date, date]:
    return today, today + timedelta(1)


def the_week(today: date) -> tuple[date, date]:
    return today, weekday_after(today, MONDAY)


def the_weekend(today: date) -> tuple[date, date]:
    return monday_of(today) + timedelta(SATURDAY), weekday_after(today, MONDAY)


def the_month(today: date) -> tuple[date, date]:
    return today, last_day(today.year, today.month) + timedelta(1)


def the_year(today: date) -> tuple[date, date]:
    return today, date(today.year + 1, 1, 1)
