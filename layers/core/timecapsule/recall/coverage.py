"""How much of a question each memory holds in its own words. Nothing else can make a match good."""

from collections.abc import Sequence

from timecapsule.frozen import frozen
from timecapsule.recall.forms import SYNONYM
from timecapsule.recall.terms import Term

# Shares of the question's weight.
_GOOD = 0.55
_WEAK = 0.3
_WEAK_BY_TERMS = 0.25  # Enough, for a memory that also holds a third of the terms.
# A memory that lacks a key term needs this many others. A name is on many days, so it counts as half.
_ENOUGH_KEY_TERMS = 2
_NAME = 0.5


@frozen
class Coverage:
    """Each set holds memories' places. A key term is any but a faint word."""

    any_term: set[int]
    any_word: set[int]  # More than the date in common.
    any_subject: set[int]  # More than the date, names and faint words.
    related: set[int]
    good: set[int]
    complete: set[int]  # These have every key term.


def measure(
    terms: Sequence[Term], weights: Sequence[float], memories: int, *, asks_first_or_last: bool
) -> Coverage:
    weight, shares = [0.0] * memories, [0.0] * memories
    all_weight, all_shares = sum(weights), sum(term.share for term in terms)
    any_word: set[int] = set()
    for term, term_weight in zip(terms, weights, strict=True):
        if not term.is_date:
            any_word.update(term.sightings.likeness)
        # Being written just after a date helps a memory that has the words. It is no match by itself.
        passed_over, share = term.only_near - any_word, term.share / all_shares
        for place, likeness in term.sightings.likeness.items():
            if place not in passed_over:
                weight[place] += likeness * term_weight / all_weight
                shares[place] += share
    any_term = {place for place, share in enumerate(shares) if share}
    key_terms = [(term, _holders(term)) for term in terms if not term.is_faint]
    key_terms = key_terms or [(term, _holders(term)) for term in terms]
    complete = with_every_key_term = set.intersection(*(holders for _, holders in key_terms))
    if all(term.is_name for term, _ in key_terms) and not asks_first_or_last:
        # A friend who is in half the entries is found, but does not answer "what did Jo give me?".
        complete = {place for place in complete if weight[place] >= _GOOD}
    good = complete | {
        place
        for place in any_word - complete
        if weight[place] >= _GOOD
        and sum(_NAME if term.is_name else term.share for term, holders in key_terms if place in holders)
        >= _ENOUGH_KEY_TERMS
    }
    # A synonym can complete a match, but with no word in common there is no claim to make.
    shared = {at for term, _ in key_terms for at, like in term.sightings.likeness.items() if like > SYNONYM}
    good, complete = good & shared, complete & shared
    related = {at for at in any_term if weight[at] >= (_WEAK_BY_TERMS if shares[at] >= 0.33 else _WEAK)}
    subjects = (term for term, _ in key_terms if not (term.is_name or term.is_date))
    any_subject = set[int]().union(*(term.sightings.likeness for term in subjects))
    return Coverage(any_term, any_word, any_subject, related | with_every_key_term, good, complete)


def _holders(term: Term) -> set[int]:
    """Those that have the term itself or a synonym, and not merely a guess at it."""
    return {place for place, likeness in term.sightings.likeness.items() if likeness >= SYNONYM}
