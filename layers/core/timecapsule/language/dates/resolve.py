"""Judges readings against the clock and the horizon."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import UTC, date, datetime, time, timedelta, timezone

from timecapsule.domain.due import HORIZON_YEARS, Day, Instant
from timecapsule.language.dates.calendar import add
from timecapsule.language.dates.question import Question, Reason
from timecapsule.language.dates.reading import Clock, Reading, doubted
from timecapsule.language.dates.values.times import MINUTES_A_DAY, as_time, minutes_into_day

Answer = Day | Instant | Question
MAX_CANDIDATES = 4
ONE_DAY = timedelta(1)


def resolve(readings: list[Reading], now: datetime) -> Answer:
    """The one answer on which all readings agree, or else a question. `now` is local."""
    readings = [reading for reading in readings if reading.outranks] or readings
    answers = list(dict.fromkeys(_judge(reading, now) for reading in readings))
    if len(answers) == 1:
        return answers[0]
    if any(reading.doubt is Reason.MAY_BE_AN_AGE for reading in readings):
        return ask(Reason.MAY_BE_AN_AGE, offered(answers, now), now)
    is_a_range = all(reading.outranks and reading.doubt is Reason.VAGUE for reading in readings)
    question = ask(Reason.VAGUE if is_a_range else Reason.AMBIGUOUS, offered(answers, now), now)
    if not question.candidates and isinstance(answers[0], Question):
        return answers[0]
    return question


def is_unread(answer: Answer) -> bool:
    """Whether no rule made anything of the phrase."""
    return isinstance(answer, Question) and (
        answer.reason is Reason.UNREADABLE or answer == Question(Reason.VAGUE)
    )


def repeating(due: Day) -> Day:
    return replace(due, yearly=(due.day.month, due.day.day))


def ask(reason: Reason, days: Iterable[Day], now: datetime) -> Question:
    usable = [day for day in dict.fromkeys(days) if not _fault(day, now)]
    return Question(reason, tuple(usable[:MAX_CANDIDATES]))


def offered(answers: Iterable[Answer], now: datetime) -> list[Day]:
    days: list[Day] = []
    for answer in answers:
        if isinstance(answer, Question):
            days += answer.candidates
        else:
            days.append(answer if isinstance(answer, Day) else as_day(answer.at, now))
    return days


def as_day(instant: datetime, now: datetime) -> Day:
    local = instant.astimezone(now.tzinfo)
    return Day(local.date(), local.time().replace(second=0, microsecond=0, fold=0))


def _too_far(day: date, now: datetime) -> bool:
    return day.year >= now.year + HORIZON_YEARS and day > add(now.date(), months=12 * HORIZON_YEARS)


def _fault(due: Day, now: datetime) -> Reason | None:
    if due.day < now.date():
        return Reason.PAST
    if due.day > now.date():
        return Reason.TOO_FAR if _too_far(due.day, now) else None
    if due.hour is None:
        return Reason.TODAY
    # Compared in UTC, since times in one zone compare by their digits, even when the clocks go back.
    moment = datetime.combine(due.day, due.hour, now.tzinfo).astimezone(UTC)
    return Reason.PAST if moment <= now.astimezone(UTC) else None


def _judge(reading: Reading, now: datetime) -> Answer:
    answer = _judge_first_delivery(reading, now)
    if not reading.yearly:
        near = _near_days(reading, now)
        return ask(Reason.AMBIGUOUS, near + offered([answer], now), now) if near else answer
    days = [
        replace(due, yearly=reading.yearly) if due.day in reading.days else repeating(due)
        for due in offered([answer], now)
    ]
    if isinstance(answer, Day):
        return days[0]
    # An instant can only repeat on the writer's own clock, so that is offered.
    return Question(answer.reason if isinstance(answer, Question) else Reason.AMBIGUOUS, tuple(days))


def _near_days(reading: Reading, now: datetime) -> list[Day]:
    """On 26 December, "2 days after Christmas" may well be tomorrow."""
    if reading.previous is None or reading.previous < now.date() - ONE_DAY:
        return []
    answer = _judge_first_delivery(reading._replace(days=(reading.previous,)), now)
    return [] if isinstance(answer, Question) and answer.reason is Reason.PAST else offered([answer], now)


def _judge_first_delivery(reading: Reading, now: datetime) -> Answer:
    if reading.instant:
        return judge_instant(reading.instant, reading.doubt, now)
    if reading.clock and reading.days:
        return _judge_timed(reading, reading.clock, now)
    return _judge_days([Day(day) for day in reading.days], reading.doubt, now)


def _judge_days(days: list[Day], doubt: Reason | None, now: datetime) -> Answer:
    faults = {_fault(day, now) for day in days}
    if not doubt and faults == {None}:
        return days[0]
    # There is no use in asking which of two days was meant when both are past.
    shared_fault = faults.pop() if len(faults) == 1 and doubt is not Reason.IMPOSSIBLE else None
    return ask(shared_fault or doubt or Reason.UNREADABLE, days, now)


def judge_instant(instant: datetime, doubt: Reason | None, now: datetime) -> Answer:
    if instant <= now.astimezone(UTC):
        return Question(Reason.PAST)
    if _too_far(as_day(instant, now).day, now):
        return Question(Reason.TOO_FAR)
    return ask(doubt, [as_day(instant, now)], now) if doubt else Instant(instant)


def _judge_timed(reading: Reading, clock: Clock, now: datetime) -> Answer:
    minutes = minutes_into_day(clock)
    if minutes is None or clock.doubt:
        return ask(clock.doubt or Reason.AMBIGUOUS, map(Day, reading.days), now)
    if minutes == 0 or minutes >= MINUTES_A_DAY:
        # "Friday at midnight" and "Friday night at 1" can be at either end of Friday.
        either_end = tuple(day + ONE_DAY * later for day in reading.days for later in (0, 1))
        reading = doubted(reading._replace(days=either_end), Reason.AMBIGUOUS)
    hour = as_time(minutes)
    if clock.utc_offset is not None:
        return _judge_in_other_zone(reading, hour, clock.utc_offset, now)
    days = [Day(day, hour) for day in reading.days]
    if reading.days == (now.date(),) and _fault(days[0], now):
        unsure = not clock.settled and not clock.part and minutes < 12 * 60
        tonight = [Day(now.date(), as_time(minutes + 12 * 60))] if unsure else []
        return ask(Reason.PAST, [*tonight, Day(now.date() + ONE_DAY, hour)], now)
    return _judge_days(days, reading.doubt, now)


def _judge_in_other_zone(reading: Reading, hour: time, utc_offset: int, now: datetime) -> Answer:
    zone = timezone(timedelta(minutes=utc_offset))
    instants = [datetime.combine(day, hour, zone).astimezone(UTC) for day in reading.days]
    days = [as_day(instant, now) for instant in instants]
    # If the writer's own calendar shows another day by then, "Friday" could be either one's Friday.
    if reading.doubt or days[0].day != reading.days[0]:
        return _judge_days(days, reading.doubt or Reason.AMBIGUOUS, now)
    return judge_instant(instants[0], None, now)
