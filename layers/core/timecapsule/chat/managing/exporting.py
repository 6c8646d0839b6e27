"""Asking for one's words, as a zip or as a book in one file. A run makes them, since it has the time."""

from datetime import date

from timecapsule.chat.turn import Turn
from timecapsule.domain.chore import Chore
from timecapsule.domain.jobs import Job
from timecapsule.domain.prompt import Awaited
from timecapsule.language.dates import MAX_PHRASE, only_leads_to_a_date
from timecapsule.messages import book as says
from timecapsule.messages.managing import MAKING_BOOK
from timecapsule.render.replies import command_button, rows
from timecapsule.render.year_buttons import year_buttons


def export(turn: Turn, argument: str) -> None:
    _request(turn, Job.EXPORT, argument)


def book(turn: Turn, argument: str) -> None:
    _request(turn, Job.BOOK, argument)


def _request(turn: Turn, job: Job, argument: str) -> None:
    """The job has the name of its command."""
    year, this_year = None, turn.today.year
    if argument.lower() not in ("", "all") and (year := _read_year(turn, argument)) is None:
        turn.expect(Awaited(job))
        choices = (*year_buttons(job, [this_year - 1, this_year]), command_button(says.ALL_YEARS, job))
        turn.say(says.WHICH_YEAR(year=str(this_year)), rows(*choices))
    elif year and year > this_year:
        turn.say(says.NOTHING_FROM(year=str(year)))
    else:
        name = f"{job}-{year}" if year else job.value  # So that asking twice makes one book.
        turn.records.save(Chore(name, job, turn.now, year=year, cover_name=turn.update.first_name or None))
        turn.wants_a_run = True
        turn.say(says.MAKING_BOOK_OF(year=str(year)) if year else MAKING_BOOK)


def _read_year(turn: Turn, phrase: str) -> int | None:
    """From "2027", "in 2027" or "last year", and from nothing that is more or less than one whole year."""
    from timecapsule.language.dates.periods import find_periods

    if len(phrase) > MAX_PHRASE:
        return None
    if len(phrase) == 4 and phrase.isdecimal() and int(phrase) >= 1000:
        return int(phrase)
    language = turn.settings.language
    periods, rest = find_periods(phrase.lower(), today=turn.today, language=language)
    ranges = [days for period in periods for days in period.ranges]
    if len(periods) != 1 or len(ranges) != 1 or not only_leads_to_a_date(rest, language):
        return None
    year = ranges[0][0].year
    return year if ranges[0] == (date(year, 1, 1), date(year, 12, 31)) else None
