from dataclasses import replace
from datetime import UTC, date, datetime, time, timedelta

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from timecapsule.domain import lifecycle
from timecapsule.domain.capsule import Kind
from timecapsule.domain.due import Day
from timecapsule.domain.schedule import Timing, capsule_timing, release_time, timing_of
from timecapsule.domain.settings import Settings

STEP = timedelta(minutes=15)
# Each with a day on which its clocks change, some at midnight or by half an hour.
CHANGES = [
    ("Europe/Berlin", date(2027, 3, 28)),
    ("Europe/Berlin", date(2027, 10, 31)),
    ("America/Santiago", date(2027, 4, 4)),
    ("America/Santiago", date(2027, 9, 5)),
    ("Australia/Lord_Howe", date(2027, 4, 4)),
    ("America/Nuuk", date(2027, 3, 28)),
    ("Asia/Kathmandu", date(2027, 6, 2)),
    ("Pacific/Kiritimati", date(2027, 6, 5)),
    ("UTC-03:00", date(2027, 6, 7)),
]
clocks = st.builds(time, st.integers(0, 23), st.sampled_from([0, 30]))


def is_quiet(theirs, at):
    local = at.astimezone(theirs.tz)
    if theirs.quiet_from is None:
        return local.hour >= 22 or local.hour < (8 if local.weekday() >= 5 else 6)
    minutes = [clock.hour * 60 + clock.minute for clock in (local, theirs.quiet_from, theirs.quiet_to)]
    return (minutes[0] - minutes[1]) % 1440 < (minutes[2] - minutes[1]) % 1440


@st.composite
def situations(draw):
    zone, change = draw(st.sampled_from(CHANGES))
    near = st.integers(-2, 2).map(lambda days: change + timedelta(days))
    quiet = draw(st.just((None, None)) | st.tuples(clocks, clocks))
    theirs = Settings(
        zone,
        hour=draw(st.none() | clocks),
        quiet_from=quiet[0],
        quiet_to=quiet[1],
        away_until=draw(st.none() | near.map(Day)),
    )
    now = datetime.combine(change, time(), UTC) + STEP * draw(st.integers(-200, 200))
    return theirs, Day(draw(near), draw(st.none() | clocks)), now


@settings(derandomize=True, deadline=None, max_examples=500, database=None)
@given(situations())
def test_a_capsule_goes_at_the_first_moment_that_the_rules_allow(situation):
    theirs, due, now = situation

    def moment_of(day, clock):
        return datetime.combine(day, time(20) if clock is None else clock, theirs.tz).astimezone(UTC)

    chosen = theirs.hour if due.hour is None else due.hour
    moment = moment_of(due.day, chosen)
    if theirs.away_until and moment < moment_of(theirs.away_until.day, theirs.hour):
        chosen, moment = theirs.hour, moment_of(theirs.away_until.day, theirs.hour)
    expected = max(now, moment)
    while is_quiet(theirs, expected) and not (chosen is not None and expected - moment < timedelta(hours=1)):
        expected += STEP
    released = release_time(timing_of(due, theirs), theirs, now)
    assert released == expected
    assert release_time(timing_of(due, theirs), theirs, released) == released, "it woke too soon"


@settings(derandomize=True, deadline=None, max_examples=200, database=None)
@given(situations())
def test_a_nudge_goes_only_between_eight_and_nine_and_outside_quiet_hours(situation):
    theirs, _, now = situation
    released = release_time(Timing(now, mornings_only=True), theirs, now)
    if released is None:
        mornings = (datetime.combine(date(2027, 6, 1), time(8, minute), theirs.tz) for minute in (0, 30))
        assert all(is_quiet(theirs, morning) for morning in mornings)
    else:
        assert released >= now and released.astimezone(theirs.tz).hour == 8 and not is_quiet(theirs, released)
        assert theirs.day_at(released) >= (theirs.away_until.day if theirs.away_until else date.min)


@pytest.mark.parametrize(
    ("day", "expected"), [(date(2027, 3, 28), "2027-03-28T01:30Z"), (date(2027, 10, 31), "2027-10-31T00:30Z")]
)
def test_a_skipped_or_repeated_hour_has_one_moment(day, expected):
    theirs = Settings("Europe/Berlin")
    assert timing_of(Day(day, time(2, 30)), theirs).earliest == datetime.fromisoformat(expected)


def test_only_a_capsule_leaves_an_absence_at_a_chosen_hour_in_the_night():
    day = date(2027, 1, 5)
    theirs = Settings("UTC", hour=time(5), away_until=Day(day))
    capsule = timing_of(Day(date(2027, 1, 2)), theirs)
    assert release_time(capsule, theirs, capsule.earliest).time() == time(5)
    assert release_time(Timing(capsule.earliest), theirs, capsule.earliest).time() == time(6)


def test_an_absence_ends_at_the_chosen_hour_for_a_letter_that_waited_for_its_reader_too():
    theirs = Settings("UTC", hour=time(23), away_until=Day(date(2027, 3, 21)))
    joined, back = datetime(2027, 3, 7, tzinfo=UTC), datetime(2027, 3, 21, 23, tzinfo=UTC)
    begun = lifecycle.begin("bcdfgh", Kind.LETTER, joined, joined.date())
    letter = replace(begun, due=Day(date(2027, 1, 1)), not_before=joined)
    assert release_time(capsule_timing(letter, theirs), theirs, joined) == back
