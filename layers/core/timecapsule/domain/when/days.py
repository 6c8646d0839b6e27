"""Rules for a `day`: one counted from today, from a weekday or from another day."""

from datetime import date, datetime, timedelta

from timecapsule.domain.when.calendar import (
    FRIDAY,
    SATURDAY,
    SUNDAY,
    WEEK,
    monday_of,
    nearest_weekday,
    weekday_after,
    weekday_before,
)
from timecapsule.domain.when.grammar import alias, constant, rule
from timecapsule.domain.when.question import Reason
from timecapsule.domain.when.reading import Clock, Reading, doubted, on, one_of
from timecapsule.domain.when.spans import Span, length, shifted

alias("anchor", "<date>", "<day_alone>", "<near>")
alias("day", "on|at? <anchor>", "<offset>", "<one_on>", "today|now <one_on>", "on? this day <one_on>")
alias("day", "today <in_span>", "on? this day <in_span>")


# Today and its neighbours

constant("days_away", 0, "today")
constant("days_away", 1, "tomorrow")
constant("days_away", 2, "overmorrow")
constant("days_away", -1, "yesterday")


@rule("near", "<days_away>")
def near(now: datetime, days_away: int) -> Reading:
    return on(now.date() + timedelta(days_away))


@rule("today_part", "this <part_of_day>", "tonight")
def part_of_today(now: datetime, part_of_day: str = "night") -> Reading:
    return Reading((now.date(),), clock=Clock(part=part_of_day))


alias("anchor", "<today_part>")
constant("day", Reading(doubt=Reason.TODAY), "right? now", "immediately|asap")
constant("day", Reading(doubt=Reason.PAST), "last night")


# Weekdays

alias("day_name", "<weekday>")
constant("day_name", SATURDAY, "weekend")


@rule("anchor", "this? <day_name>", "this|the? coming|upcoming <day_name>", "the weekend")
def coming_weekday(now: datetime, day_name: int = SATURDAY) -> Reading:
    return on(weekday_after(now.date(), day_name))


@rule("anchor", "the? next <day_name>", "<day_name> next")
def next_weekday(now: datetime, day_name: int) -> Reading:
    first = weekday_after(now.date(), day_name)
    return on(first) if monday_of(first) > now.date() else one_of(first, first + WEEK)


@rule("anchor", "the? <day_name> after next")
def weekday_after_next(now: datetime, day_name: int) -> Reading:
    return one_of(*(day + WEEK for day in next_weekday(now, day_name).days))


@rule("anchor", "this? last|past|previous <day_name>")
def last_weekday(now: datetime, day_name: int) -> Reading:
    return on(weekday_before(now.date(), day_name))


alias("weeks_away", "<step> week|weeks")
constant("weeks_away", 2, "the? week after next")


@rule("anchor", "the? <day_name> of|in? <weeks_away>", "<weeks_away> on? <day_name>")
def weekday_of_week(now: datetime, day_name: int, weeks_away: int) -> Reading:
    return on(monday_of(now.date()) + timedelta(day_name, weeks=weeks_away))


@rule("anchor", "<start> <weeks_away>", "<start> the week")
def start_of_week(now: datetime, start: bool, weeks_away: int = 1) -> Reading:
    return weekday_of_week(now, 0, weeks_away)


@rule("anchor", "<end> <weeks_away>", "<end> the? week", "eow")
def end_of_week(now: datetime, end: bool = True, weeks_away: int = 0) -> Reading:
    return one_of(*(weekday_of_week(now, day, weeks_away).days[0] for day in (FRIDAY, SUNDAY)))


# Plurals only: "6 mon from now" is not about Mondays.
alias("day_names", "<weekdays>")
constant("day_names", SATURDAY, "weekends")


@rule("day", "in? <whole> <day_names> from|after now|today", "in <whole> <day_names> time?")
@rule("day", "the? <nth:whole> <weekday:day_names> from now|today")
def counted_weekdays(now: datetime, whole: int, day_names: int) -> Reading | None:
    if whole < 1:
        return None
    return shifted(coming_weekday(now, day_names), length(now, "week", whole - 1))


# A weekday as a check


@rule("anchor", "this|next? <weekday> on|-|/? <date>", "this|next? <weekday> -? <day_alone:date>")
@rule("anchor", "<date> -? <weekday>", "<near:date> <weekday>", "<weekday> <near:date>")
@rule("day", "on? <weekday> <in_span:date>", "<in_span:date> on a? <weekday>")
def checked(now: datetime, weekday: int, date: Reading) -> Reading | None:
    if date.instant:
        return None
    if date.doubt:
        return date._replace(days=tuple(sorted(date.days, key=lambda day: day.weekday() != weekday)))
    return one_of(date.days[0], nearest_weekday(date.days[0], weekday))


@rule("anchor", "<near> <date>", "<near> <day_alone:date>")
def said_twice(now: datetime, near: Reading, date: Reading) -> Reading:
    return date if date.doubt else one_of(*near.days, *date.days)


# From another day

constant("direction", 1, "after|from|following")
constant("direction", -1, "before", "prior to")


@rule("anchor", "<span> <direction> <anchor>")
@rule("day", "in <span> <direction> <anchor>", "<anchor> <sign:direction> <span>")
def from_another_day(now: datetime, span: Span, direction: int, anchor: Reading) -> Reading | None:
    return shifted(anchor, span, direction)


@rule("anchor", "the? day <direction> <anchor>")
def neighbouring_day(now: datetime, direction: int, anchor: Reading) -> Reading | None:
    return shifted(anchor, length(now, "day"), direction)


@rule("anchor", "the? eve of <anchor>")
def eve(now: datetime, anchor: Reading) -> Reading | None:
    return neighbouring_day(now, -1, anchor)


@rule("anchor", "the <part_of_day> <direction> <date>")
def neighbouring_night(now: datetime, part_of_day: str, direction: int, date: Reading) -> Reading | None:
    reading = neighbouring_day(now, direction, date)
    return reading and reading._replace(clock=Clock(part=part_of_day))


constant("weeks", 1, "week")
constant("weeks", 2, "fortnight")


@rule("day", "<weeks> from <anchor>", "<near:anchor> <weeks>", "a <weeks> on? <near:anchor>")
def weeks_from(now: datetime, weeks: int, anchor: Reading) -> Reading | None:
    return shifted(anchor, length(now, "week", weeks))


@rule("day", "on? <weekday> <weeks>", "a <weeks> on <weekday>", "<whole:weeks> week|weeks on <weekday>")
def weekday_week(now: datetime, weekday: int, weeks: int) -> Reading | None:
    return weeks_from(now, weeks, coming_weekday(now, weekday))


@rule("day", "in? <span> today")
def a_year_today(now: datetime, span: Span) -> Reading | None:
    return shifted(on(now.date()), span)


@rule(
    "anchor", "the? first? <day_name> <direction> <date:anchor>", "the? <day_name> <direction> <near:anchor>"
)
def weekday_from(now: datetime, day_name: int, direction: int, anchor: Reading) -> Reading:
    find = weekday_after if direction > 0 else weekday_before
    days: tuple[date, ...] = tuple(find(day, day_name) for day in anchor.days)
    return anchor._replace(days=days)


@rule("period", "after|before|from <anchor:day>", "in? the? next <offset:day>")
def open_ended(now: datetime, day: Reading) -> Reading:
    return doubted(day, Reason.VAGUE)


constant("period", Reading(doubt=Reason.VAGUE), "in? this|the? <unit>", "later today?", "q1|q2|q3|q4 <year>?")
