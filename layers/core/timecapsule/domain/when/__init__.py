"""Reads "in 6 months" or "Friday at noon" as a due date, or says why it has to ask.

A phrase is normalised and split by `tokens`, and parsed by `grammar` with the rules in `numbers`,
`times`, `spans`, `dates`, `days` and `phrases`. `resolve` then judges each reading against the clock.
"""

from .question import Question, Reason
from .reader import MAX_PHRASE, only_date_words, read_hours, read_time, read_when

__all__ = ["MAX_PHRASE", "Question", "Reason", "only_date_words", "read_hours", "read_time", "read_when"]
