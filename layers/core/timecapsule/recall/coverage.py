"""How much of a question each memory holds in its own words. Nothing else can make a match good."""

from collections.abc import Sequence
from functools import cache, lru_cache, partial
from typing import NamedTuple

from timecapsule.recall.sightings import SAME, SYNONYM
from timecapsule.recall.terms import SOON_AFTER, Term

# Shares of the question's weight.
_GOOD = 0.55
_WEAK = 0.3
_WEAK_BY_TERMS = 0.25  # Enough, for a memory that also holds a third of the terms.
# A memory that lacks a key term needs this many others. A name is on many days, so it counts as half.
_ENOUGH_KEY_TERMS = 2
_NAME = 0.5


class Coverage(NamedTuple):
    """Of one memory. A key term is any but a faint word."""

    any_term: bool = False
    any_word: bool = False  # More than the date in common.
    any_subject: bool = False  # More than the date, names and faint words.
    related: bool = False
    good: bool = False
    complete: bool = False  # It is good, and has every key term.


_shared_coverage = cache(Coverage)  # So that a list of them takes no more than its pointers.


class _Held(NamedTuple):
    """A term that a memory has."""

    term: Term
    likeness: int
    weight: float


def measure(
    terms: Sequence[Term], weights: Sequence[float], *, asks_first_or_last: bool, first: int = 0
) -> list[Coverage]:
    """By place, from `first`. Memories that have the same terms are worked out once."""
    of_one = lru_cache(4096)(partial(_coverage, terms, weights, asks_first_or_last))
    return list(map(of_one, *(term.sightings.likeness[first:] for term in terms)))


def key_terms(terms: Sequence[Term]) -> Sequence[Term]:
    """A question that has only faint words is about those."""
    return [term for term in terms if not term.is_faint] or terms


def _coverage(
    terms: Sequence[Term], weights: Sequence[float], asks_first_or_last: bool, *likenesses: int
) -> Coverage:
    held = [each for each in map(_Held, terms, likenesses, weights) if each.likeness]
    any_word = any(each.term.word for each in held)
    # Being written just after a date helps a memory that has the words. It is no match by itself.
    if not held or (not any_word and held[0].likeness == SOON_AFTER):
        return _shared_coverage()
    keys = key_terms(terms)
    held_keys = [each for each in held if len(keys) == len(terms) or not each.term.is_faint]
    # The term itself or a synonym, and not merely a guess at it.
    sure_keys = [each.term for each in held_keys if each.likeness >= SYNONYM]
    weight = sum(each.weight * each.likeness for each in held) / SAME / sum(weights)
    share = sum(each.term.share for each in held) / sum(term.share for term in terms)

    has_every_key = len(sure_keys) == len(keys)
    has_enough_keys = sum(_NAME if term.is_name else term.share for term in sure_keys) >= _ENOUGH_KEY_TERMS
    # A friend who is in half the entries is found, but does not answer "what did Jo give me?".
    asks_only_names = all(term.is_name for term in keys) and not asks_first_or_last
    may_claim = _shares_a_word(keys, held_keys)
    complete = may_claim and has_every_key and (weight >= _GOOD or not asks_only_names)
    return _shared_coverage(
        True,
        any_word,
        any(each.term.word and not each.term.is_name for each in held_keys),
        has_every_key or weight >= (_WEAK_BY_TERMS if share >= 0.33 else _WEAK),
        complete or (may_claim and any_word and has_enough_keys and weight >= _GOOD),
        complete,
    )


def _shares_a_word(keys: Sequence[Term], held: Sequence[_Held]) -> bool:
    """A synonym or a stem can complete a match, but a claim needs a word of the subject itself."""
    has_a_subject = any(term.is_subject for term in keys)
    return any(each.likeness == SAME and (each.term.is_subject or not has_a_subject) for each in held)
