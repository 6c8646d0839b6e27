"""In much of the world "29-12-31" is the last day of 2029."""

import re
from collections.abc import Callable
from datetime import datetime
from unicodedata import normalize

from timecapsule.language.dates.question import Question, Reason
from timecapsule.language.dates.resolve import Answer, ask, offered

_THREE_SHORT_NUMBERS = r"(?<![\d.:/-])(\d\d)([./-]) ?(\d\d?)\2 ?(\d\d?)(?![\d:])"


def read_both_ways(read: Callable[[str], Answer], phrase: str, local: datetime) -> Answer:
    """Asks if a phrase names another day ahead with its year first."""
    usual = read(phrase)
    rewritten, found = re.subn(_THREE_SHORT_NUMBERS, r"20\1-\3-\4", normalize("NFKC", phrase), count=1)
    year_first = read(rewritten) if found else usual
    if year_first == usual or not _names_a_day(year_first):
        return usual
    return ask(Reason.AMBIGUOUS, offered(filter(_names_a_day, (year_first, usual)), local), local)


def _names_a_day(answer: Answer) -> bool:
    return not isinstance(answer, Question) or answer.reason is Reason.AMBIGUOUS
