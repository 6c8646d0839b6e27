"""Whether an answer that is only a guess is worth showing, and what the diary lacks for a better one."""

import re
from collections.abc import Mapping, Sequence
from itertools import combinations

from timecapsule.recall.coverage import key_terms
from timecapsule.recall.query import Query
from timecapsule.recall.recollection import Memory, Missing
from timecapsule.recall.sightings import COMPOUND, SAME
from timecapsule.recall.similarity import Compare
from timecapsule.recall.terms import Term

# The cosine that the best of a guess's memories needs, and what a question with a name needs.
_NEAR_IN_MEANING, _WITH_A_NAME = 0.29, 0.35
_MOST_NAMED = 3
# For `bytes.translate`: 1 for each likeness at which a memory has the word itself in it.
_HAS_THE_WORD = bytes(likeness in (SAME, COMPOUND) for likeness in range(256))


def is_worth_showing(
    query: Query, terms: Sequence[Term], shown: Mapping[int, Memory], compare: Compare | None
) -> bool:
    """A name, a date or a faint word in common is not enough. `shown` is keyed by place."""

    def is_shown(term: Term) -> bool:
        return any(term.sightings.likeness[place] for place in shown)

    subjects = [term for term in terms if term.is_subject]
    if not subjects:
        if any(all(term.sightings.likeness[place] for term in key_terms(terms)) for place in shown):
            return True
    elif any(map(is_shown, subjects)):
        absent = sum(not term.sightings.forms for term in subjects)
        if 2 * absent < len(subjects) or compare is None:
            return True
    if compare is None:
        return False
    # "When did Yusuf get married?" resembles every entry about Yusuf, so it is asked again without him.
    rest = query.subject
    for name in (term.word for term in terms if term.is_name and is_shown(term)):
        rest = re.sub(rf"(?<!\w){re.escape(name)}(?:'s)?(?!\w)", "", rest)
    least = _WITH_A_NAME if any(term.is_name for term in terms) else _NEAR_IN_MEANING
    return max(compare(" ".join(rest.split()), list(shown.values()))) >= least


def what_is_missing(query: Query, terms: Sequence[Term]) -> Missing | None:
    """The words that are nowhere. Failing that, the fewest that are never in one memory."""

    def named(some: Sequence[Term], *, only_together: bool = False) -> Missing:
        return Missing(tuple(query.as_typed.get(term.word, term.word) for term in some), only_together)

    # Each number has a bit for every memory that has the word.
    holders = {term.word: int.from_bytes(term.sightings.likeness.translate(_HAS_THE_WORD)) for term in terms}
    words = sorted((term for term in terms if term.word), key=lambda term: term.is_faint)
    keys = [term for term in key_terms(terms) if term.word]
    if absent := [term for term in keys if not holders[term.word]]:
        return named(absent[:_MOST_NAMED])
    for among in (keys, words):
        for size in range(2, _MOST_NAMED + 1):
            for some in combinations(among, size):
                together = -1
                for term in some:
                    together &= holders[term.word]
                if not together:
                    return named(some, only_together=True)
    return None
