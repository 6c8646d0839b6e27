"""Dates and lengths of time, as a person would write them."""

from datetime import date, datetime, time, timedelta, tzinfo
from typing import NamedTuple

from dateutil.relativedelta import relativedelta

from timecapsule.domain.due import Birthday, Due, Instant, local_day
from timecapsule.domain.richtext import RichText
from timecapsule.messages.wording import Text, Value, Wording, plural, sentences, text, text_in

_MONTHS_IN_A_DATE = (
    text_in("in a date", "January"),
    text_in("in a date", "February"),
    text_in("in a date", "March"),
    text_in("in a date", "April"),
    text_in("in a date", "May"),
    text_in("in a date", "June"),
    text_in("in a date", "July"),
    text_in("in a date", "August"),
    text_in("in a date", "September"),
    text_in("in a date", "October"),
    text_in("in a date", "November"),
    text_in("in a date", "December"),
)
_MONTHS = (
    # Translators: by itself, or before a year. It may need other forms: "always in June".
    text("January"),
    text("February"),
    text("March"),
    text("April"),
    text("May"),
    text("June"),
    text("July"),
    text("August"),
    text("September"),
    text("October"),
    text("November"),
    text("December"),
)
_WEEKDAYS = (
    # Translators: by itself, and before a date. It may need other forms: "on Monday", "until Monday".
    text("Monday"),
    text("Tuesday"),
    text("Wednesday"),
    text("Thursday"),
    text("Friday"),
    text("Saturday"),
    text("Sunday"),
)
# Translators: stands for {day} on the first of a month, as in French "1er juin". Otherwise leave it as 1.
_FIRST = text_in("day of a month", "1")
# Translators: {day} is a number, and {month} has the form that it takes in a date.
_DAY = text("{day} {month} {year}")
# Translators: {day} is a number, and {month} has the form that it takes in a date.
_DAY_AND_MONTH = text("{day} {month}")
_MONTH_OF_YEAR = text("{month} {year}")
# Translators: {date} is 25 June 2027.
_WITH_WEEKDAY = text("{weekday}, {date}")
# Translators: {date} is Friday, 25 June 2027, and {time} is 18:30.
_WITH_HOUR = text("{date} at {time}")
# Translators: {time} is 18:30, and {date} is Friday, 25 June 2027.
_TIME_ON_DAY = text("{time} on {date}")
# Translators: stands where "6 months ago" would.
TODAY = text("today")

PICK_A_DATE = text("Pick a date")
WHICH_YEAR = text("Which year?")
WHICH_MONTH_OF = text("{year}: which month?")
# Translators: {month} is May 2030.
WHICH_DAY_OF = text("{month}: which day?")
EARLIER = text_in("years", "Earlier")
LATER = text_in("years", "Later")
BACK = text_in("to the step before", "Back")


class Duration(NamedTuple):
    """One length of time in the three forms that it takes, since many languages inflect them apart."""

    bare: Text
    ago: Text
    ahead: Text

    def of(self, count: int) -> "Duration":
        return Duration(*(form(count=count) for form in self))


YEARS = Duration(
    plural("{count} year", "{count} years"),
    plural("{count} year ago", "{count} years ago"),
    plural("in {count} year", "in {count} years"),
)
MONTHS = Duration(
    plural("{count} month", "{count} months"),
    plural("{count} month ago", "{count} months ago"),
    plural("in {count} month", "in {count} months"),
)
WEEKS = Duration(
    plural("{count} week", "{count} weeks"),
    plural("{count} week ago", "{count} weeks ago"),
    plural("in {count} week", "in {count} weeks"),
)
DAYS = Duration(
    plural("{count} day", "{count} days"),
    plural("{count} day ago", "{count} days ago"),
    plural("in {count} day", "in {count} days"),
)
HOURS = Duration(
    plural("{count} hour", "{count} hours"),
    plural("{count} hour ago", "{count} hours ago"),
    plural("in {count} hour", "in {count} hours"),
)
MINUTES = Duration(
    plural("{count} minute", "{count} minutes"),
    plural("{count} minute ago", "{count} minutes ago"),
    plural("in {count} minute", "in {count} minutes"),
)


def day_text(day: date) -> Text:
    return _DAY(**_day_and_month(day.day, day.month), year=str(day.year))


def birthday_text(birthday: Birthday) -> Text:
    if birthday.year:
        return day_text(date(birthday.year, birthday.month, birthday.day))
    return _DAY_AND_MONTH(**_day_and_month(birthday.day, birthday.month))


def _day_and_month(day: int, month: int) -> dict[str, Text | int]:
    return {"day": _FIRST if day == 1 else day, "month": _MONTHS_IN_A_DATE[month - 1]}


def month_name(day: date) -> Text:
    return _MONTHS[day.month - 1]


def month_text(day: date) -> Text:
    return _MONTH_OF_YEAR(month=month_name(day), year=str(day.year))


def weekday_name(number: int) -> Text:
    return _WEEKDAYS[number]


def weekday_text(day: date) -> Text:
    return _WITH_WEEKDAY(weekday=weekday_name(day.weekday()), date=day_text(day))


def time_text(clock: time) -> str:
    return f"{clock:%H:%M}"


def due_text(due: Due, zone: tzinfo) -> Text:
    """For confirming or offering a date: with its weekday, and its hour if it has one."""
    hour = due.at.astimezone(zone).time() if isinstance(due, Instant) else due.hour
    day = weekday_text(local_day(due, zone))
    return day if hour is None else _WITH_HOUR(date=day, time=time_text(hour))


def moment_text(at: datetime, now: datetime, zone: tzinfo) -> Text | str:
    """The time, and the day too if that is not today."""
    local = at.astimezone(zone)
    if local.date() == now.astimezone(zone).date():
        return time_text(local.time())
    return _TIME_ON_DAY(time=time_text(local.time()), date=weekday_text(local.date()))


def between_days(start: date, end: date) -> Duration:
    """In the unit that a person would use."""
    gap, days = relativedelta(end, start), (end - start).days
    months = gap.years * 12 + gap.months
    if months == 12 or months >= 24:
        return YEARS.of(gap.years)
    if months:
        return MONTHS.of(months)
    return WEEKS.of(days // 7) if days == 7 or days >= 14 else DAYS.of(days)


# Translators: {duration} is a number of years.
ABOUT_HOW_FAR = text("That's about {duration} from now.")


def between_moments(start: datetime, end: datetime) -> Duration:
    minutes = max(1, (end - start) // timedelta(minutes=1))
    return MINUTES.of(minutes) if minutes < 60 else HOURS.of(minutes // 60)


def ago(day: date, today: date) -> Text:
    return TODAY if day >= today else between_days(day, today).ago


# Shorter ways to write a date, for a button that has no room for all of it. Each keeps the year.

# Translators: {day} is a number, and {month} is abbreviated. As short as it can be: 25 Sep 2027.
_SHORT_DAY = text_in("in a short date", "{day} {month} {year}")
SHORT_WEEKDAYS = (
    text_in("short weekday", "Mon"),
    text_in("short weekday", "Tue"),
    text_in("short weekday", "Wed"),
    text_in("short weekday", "Thu"),
    text_in("short weekday", "Fri"),
    text_in("short weekday", "Sat"),
    text_in("short weekday", "Sun"),
)
_SHORT_MONTHS = (
    text_in("in a short date", "Jan"),
    text_in("in a short date", "Feb"),
    text_in("in a short date", "Mar"),
    text_in("in a short date", "Apr"),
    text_in("in a short date", "May"),
    text_in("in a short date", "Jun"),
    text_in("in a short date", "Jul"),
    text_in("in a short date", "Aug"),
    text_in("in a short date", "Sep"),
    text_in("in a short date", "Oct"),
    text_in("in a short date", "Nov"),
    text_in("in a short date", "Dec"),
)


def is_a_date(text: Text) -> bool:
    return any(_is(text, kind) for kind in (_WITH_HOUR, _WITH_WEEKDAY, _DAY, _SHORT_DAY))


def with_short_weekday(text: Text) -> Value:
    return SHORT_WEEKDAYS[_WEEKDAYS.index(text)] if text in _WEEKDAYS else text


def without_weekday(text: Text) -> Value:
    return text.values["date"] if _is(text, _WITH_WEEKDAY) else text


def with_short_month(text: Text) -> Value:
    if not _is(text, _DAY):
        return text
    day, month = text.values["day"], _SHORT_MONTHS[_MONTHS_IN_A_DATE.index(text.values["month"])]
    return _SHORT_DAY(day=day if isinstance(day, int) else 1, month=month, year=text.values["year"])


def with_bare_hour(text: Text) -> Value:
    day, hour = text.values.get("date"), text.values.get("time")
    if _is(text, _WITH_HOUR) and isinstance(day, Wording) and isinstance(hour, str):
        return sentences(day, RichText(hour))
    return text


def _is(text: Text, kind: Text) -> bool:
    return (text.english, text.context) == (kind.english, kind.context)
