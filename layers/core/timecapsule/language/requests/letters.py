"""Finds the words in a letter that say when it should come back."""

from itertools import islice

from timecapsule.language.requests.language import LetterPatterns
from timecapsule.language.requests.patterns import Compiler
from timecapsule.language.requests.words import Words, each_position

MOST_PHRASES = 10
MOST_WORDS = 16  # In one date.
MOST_STARTS = 30  # For each way of asking.


def date_phrases(words: Words, letters: LetterPatterns, compiler: Compiler) -> tuple[str, ...]:
    """Longest first. A phrase is cut only where its date cannot go on, and never runs past a sentence."""
    phrases = []
    for before, after in letters.around_date:
        if starts := compiler.compile(before).ends(words, words.everywhere):
            cores = compiler.compile(letters.date_core).ends(words, words.everywhere)
            ends = compiler.compile(letters.after_date).starts(words, words.everywhere)
            ends &= compiler.compile(after).starts(words, words.everywhere)
            for start in islice(each_position(starts), MOST_STARTS):
                reach = _reach(words, start)
                first_core = next(each_position(cores & reach), 0)
                from_core_on = -first_core  # That position's bit, and every higher one.
                if end := next(each_position(ends & reach & from_core_on), 0):
                    phrases.append(words.as_typed(start, end))
    return tuple(sorted(dict.fromkeys(phrases), key=len, reverse=True)[:MOST_PHRASES])


def _reach(words: Words, start: int) -> int:
    """The positions after a start, as far as a date can run within its sentence."""
    near = (start << (MOST_WORDS + 1)) - (start << 1)  # The next `MOST_WORDS` positions.
    sentence_end = next(each_position(words.marks["."] & near), 0)
    up_to_sentence_end = sentence_end * 2 - 1
    return near & up_to_sentence_end
