"""Which memories answer a question, and how sure that is."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date

from timecapsule.recall.coverage import Coverage, measure
from timecapsule.recall.diary import read_diary
from timecapsule.recall.passages import passages_in
from timecapsule.recall.query import read_query
from timecapsule.recall.recollection import Clue, Match, Memory, Order, Recollection, Verdict
from timecapsule.recall.scoring import score, weigh
from timecapsule.recall.significance import with_significance
from timecapsule.recall.similarity import Compare, Similarity
from timecapsule.recall.terms import Term, read_terms
from timecapsule.recall.vocabulary import vocabulary_of

# A match that is not good itself is shown only if it has this share of the best score.
_SHARE_OF_BEST = 0.4
# With this many that have every key term, an answer is full, and the model is not loaded.
_ENOUGH_BY_WORDS = 3


def recall(
    question: str,
    memories: Sequence[Memory],
    *,
    today: date,
    language: str | None = None,
    is_southern: bool = False,
    compare: Compare | None = None,
    closest: bool = False,
) -> Recollection:
    """`memories` come oldest first. `closest` asks for the nearest there are, however far that is.

    Without `compare`, a memory that shares no term or date with the question is never matched.
    """
    if not memories:
        return Recollection(Verdict.NOTHING_STORED)
    vocabulary, diary = vocabulary_of(language), read_diary(memory.text for memory in memories)
    query = read_query(question, vocabulary, today=today, is_southern=is_southern)
    terms = read_terms(query, memories, diary, vocabulary, today=today)
    if not terms:
        return Recollection(Verdict.NOTHING_ASKED)
    weights = [weigh(term, diary) for term in terms]
    coverage = measure(terms, weights, len(diary), asks_first_or_last=query.order is not None)
    by_date_alone = all(term.is_date for term in terms)
    found = Recollection(Verdict.GOOD, clues=_clues(terms, weights), is_yes_or_no=query.is_yes_or_no)
    if coverage.complete:
        # The word is part of the subject if the diary itself has "first steps" or "last orders".
        order = None if query.order_phrase and query.order_phrase in diary.text else query.order
        if order or by_date_alone:
            places = sorted(coverage.complete, reverse=order is Order.LAST)
            matches = tuple(Match(memories[place], place, True) for place in places)
            found = replace(found, matches=matches, by_date_alone=by_date_alone, order=order)
            return found if by_date_alone else with_significance(found, memories, vocabulary)
    scores = score(terms, weights, memories, diary)
    has_words = coverage.related or (closest and coverage.any_term)
    places = _by_words(terms, coverage, scores) if has_words else []
    similarity = Similarity()
    if compare and not by_date_alone and len(coverage.complete) < _ENOUGH_BY_WORDS:
        similarity = compare(query.subject)
        places = _with_meaning(places, similarity, coverage, scores, closest=closest)
    if not places:
        return Recollection(Verdict.NO_RECORD)
    matches = tuple(
        Match(memories[at], at, at in coverage.good, _closest_at(at, memories, similarity, coverage))
        for at in places
    )
    found = replace(found, verdict=Verdict.GOOD if coverage.good else Verdict.WEAK, matches=matches)
    return with_significance(found, memories, vocabulary) if coverage.good else found


def latest_first(entries: Sequence[Memory]) -> Recollection:
    """For leafing through the diary. `entries` come oldest first."""
    if not entries:
        return Recollection(Verdict.NOTHING_STORED)
    matches = tuple(Match(entries[place], place, True) for place in reversed(range(len(entries))))
    return Recollection(Verdict.GOOD, matches, is_whole_diary=True, order=Order.LAST)


def _by_words(terms: Sequence[Term], coverage: Coverage, scores: dict[int, float]) -> list[int]:
    good = coverage.good
    tagged = good & set().union(*(term.tagged for term in terms))
    # Beside a good match, having only the date or a name in common is not worth showing.
    places = sorted(
        good | coverage.any_subject if good else coverage.any_term,
        key=lambda place: (place in tagged, place in good, scores[place], place),
        reverse=True,
    )
    floor = _SHARE_OF_BEST * scores[places[0]]
    return [place for place in places if place in good or scores[place] >= floor]


def _with_meaning(
    by_words: list[int],
    similarity: Similarity,
    coverage: Coverage,
    scores: dict[int, float],
    *,
    closest: bool,
) -> list[int]:
    """Meaning cannot displace a good first match by words, nor one that has every key term."""
    if not similarity.cosines:
        return by_words
    # An answer that is only a guess anyway may as well be the best guess.
    is_a_guess = closest or (by_words and not coverage.good)
    by_meaning = similarity.closest() if is_a_guess else similarity.standing_out()
    good_first = by_words[:1] if coverage.good else []
    settled = good_first + [at for at in by_words if at in coverage.complete]
    return list(dict.fromkeys([*settled, *similarity.fused({*by_words, *by_meaning}, scores)]))


def _closest_at(place: int, memories: Sequence[Memory], similarity: Similarity, coverage: Coverage) -> int:
    number = 0 if place in coverage.any_word else similarity.passages.get(place, 0)
    return passages_in(memories[place].text)[number][0] if number else 0


def _clues(terms: Sequence[Term], weights: Sequence[float]) -> tuple[Clue, ...]:
    return tuple(
        Clue(frozenset(seen.forms), weight, seen.whole_words, seen.as_written)
        for seen, weight in zip((term.sightings for term in terms), weights, strict=True)
        if seen.forms
    )
