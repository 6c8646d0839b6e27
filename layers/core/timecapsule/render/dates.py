"""Dates and spans, as a person would write them."""

from datetime import date, datetime, timedelta, tzinfo

from dateutil.relativedelta import relativedelta

from timecapsule.domain.due import Due, Instant, local_day


def day_text(day: date) -> str:
    return f"{day.day} {day:%B %Y}"


def weekday_text(day: date) -> str:
    return f"{day:%A}, {day_text(day)}"


def due_text(due: Due, zone: tzinfo) -> str:
    """For confirming or offering a date: with its weekday, and its hour if it has one."""
    hour = due.at.astimezone(zone).time() if isinstance(due, Instant) else due.hour
    return weekday_text(local_day(due, zone)) + ("" if hour is None else f" at {hour:%H:%M}")


def count(number: int, noun: str, plural: str | None = None) -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def span_text(start: date, end: date) -> str:
    gap, days = relativedelta(end, start), (end - start).days
    months = gap.years * 12 + gap.months
    if months == 12 or months >= 24:
        return count(gap.years, "year")
    if months:
        return count(months, "month")
    return count(days // 7, "week") if days == 7 or days >= 14 else count(days, "day")


def ago(day: date, today: date) -> str:
    return "today" if day >= today else f"{span_text(day, today)} ago"


def short_span_text(start: datetime, end: datetime) -> str:
    minutes = max(1, (end - start) // timedelta(minutes=1))
    return count(minutes, "minute") if minutes < 60 else count(minutes // 60, "hour")
