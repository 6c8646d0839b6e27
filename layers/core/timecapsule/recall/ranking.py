"""Which memories answer a question, and how sure that is."""

from array import array
from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import date
from heapq import nlargest, nsmallest
from itertools import chain

from timecapsule.recall.contents import Contents, Reread
from timecapsule.recall.excerpt import excerpt
from timecapsule.recall.findings import ENOUGH_BY_WORDS, Findings
from timecapsule.recall.guesses import is_worth_showing, what_is_missing
from timecapsule.recall.passages import passages_in
from timecapsule.recall.query import read_query
from timecapsule.recall.recollection import Match, Memory, Occurrences, Order, Recollection, Verdict
from timecapsule.recall.scoring import score
from timecapsule.recall.significance import reason_near
from timecapsule.recall.similarity import CLOSE, Compare, Similarity
from timecapsule.recall.vocabulary import vocabulary_of

PAGE = 3
# A match that is not good itself is shown only if it has this share of the best score.
_SHARE_OF_BEST = 0.4


def recall(
    question: str,
    memories: Iterable[Memory],
    *,
    today: date,
    language: str | None = None,
    is_southern: bool = False,
    reread: Reread | None = None,
    compare: Compare | None = None,
    closest: bool = False,
    page: int = 0,
) -> Recollection:
    """`memories` come newest first, and are read once. `closest` asks for the nearest, however far that is.

    Without `compare`, a memory that shares no term or date with the question is never matched.
    """
    vocabulary = vocabulary_of(language)
    query = read_query(question, vocabulary, today=today, is_southern=is_southern)
    found = Findings(query, vocabulary, memories, reread, compare)
    contents = found.contents
    if not contents:
        return Recollection(Verdict.NOTHING_STORED)
    if not found.terms:
        return Recollection(Verdict.NOTHING_ASKED)
    if not found.is_by_date_alone:
        found.put_events_first()
    good, complete, similarity = found.places("good"), found.places("complete"), Similarity(())
    # The word is part of the subject if the diary itself has "first steps" or "last orders".
    order = query.order if complete and not found.search.has_order_phrase else None
    start, end = _extent(page, order)
    if order or (complete and found.is_by_date_alone):
        good, pick = complete, nlargest if order is Order.LAST else nsmallest
        ranked = pick(end + 1, complete, key=contents.recency)
    else:
        if len(complete) < ENOUGH_BY_WORDS:
            similarity = Similarity(found.cosines)
        ranked = _best(end + 1, found, good, similarity, closest=closest)
    compare, shown = compare if similarity else None, contents.read(ranked[start:end])
    is_a_first_guess = not (good or page or closest)
    if not ranked or (
        is_a_first_guess and not (shown and is_worth_showing(query, found.terms, shown, compare))
    ):
        return Recollection(Verdict.NO_RECORD, by_date_alone=found.is_by_date_alone)
    matches = tuple(_match(found, place, memory, compare) for place, memory in shown.items())
    answer = Recollection(
        Verdict.GOOD if good else Verdict.WEAK,
        matches,
        page,
        has_more=len(ranked) > end,
        occurrences=found.occurrences(good),
        missing=what_is_missing(query, found.terms) if is_a_first_guess else None,
        clues=found.clues,
        by_date_alone=found.is_by_date_alone,
        order=order,
        is_yes_or_no=query.is_yes_or_no,
    )
    if page or found.is_by_date_alone or not (good and matches):
        return answer
    best = matches[0].memory
    reason = reason_near(best.text, excerpt(best.text, answer.clues), vocabulary)
    return replace(answer, reason=reason, answered_on=contents.answered_on.get(best.id))


def latest_first(entries: Iterable[Memory], *, reread: Reread | None = None, page: int = 0) -> Recollection:
    """For leafing through the diary."""
    contents, (start, end) = Contents(reread), _extent(page, Order.LAST)
    for _ in contents.batches(entries):
        pass
    if not contents:
        return Recollection(Verdict.NOTHING_STORED)
    shown = contents.read(nlargest(end, range(len(contents)), key=contents.recency)[start:])
    matches = tuple(Match(memory, len(contents) - 1 - place, True) for place, memory in shown.items())
    return Recollection(
        Verdict.GOOD, matches, page, len(contents) > end, is_whole_diary=True, order=Order.LAST
    )


def count_mentions(
    subject: str, memories: Iterable[Memory], *, today: date, language: str | None, is_southern: bool
) -> Occurrences | None:
    """The memories that have all of its words and dates. None if it names nothing."""
    vocabulary = vocabulary_of(language)
    query = read_query(subject, vocabulary, today=today, is_southern=is_southern)
    found = Findings(query, vocabulary, memories, reread=lambda _: ())
    return found.occurrences(found.places("complete")) if found.terms else None


def _extent(page: int, order: Order | None) -> tuple[int, int]:
    """A question about the first or the last time gets that one entry to begin with."""
    end = (1 if order else PAGE) + page * PAGE
    return max(0, end - PAGE), end


def _best(
    most: int, found: Findings, good: Sequence[int], similarity: Similarity, *, closest: bool
) -> list[int]:
    """Meaning cannot displace a good first match by words, nor one that has every key term."""
    coverage, tagged, days = found.coverage, found.search.tagged, found.contents.days
    is_all_good = len(good) >= most and not similarity
    scored = good if is_all_good else range(len(days))
    scores = score(found.terms, found.weights, days, found.contents.sizes, scored)

    def by_words(at: int) -> tuple[bool, int, float, int, int]:
        return (is_good := coverage[at].good), is_good and tagged[at], scores[at], days[at], -at

    if is_all_good:
        return nlargest(most, good, key=by_words)
    places = _with_words(found, has_good=bool(good), has_meaning=bool(similarity), closest=closest)
    first = [max(good, key=by_words) if good else max(places, key=scores.__getitem__)] if places else []
    floor = _SHARE_OF_BEST * scores[first[0]] if first else 0
    places = array("I", (at for at in places if scores[at] >= floor or coverage[at].good))
    if not similarity:
        return nlargest(most, places, key=by_words)
    if closest or (places and not good):  # An answer that is only a guess anyway may as well be the best.
        by_meaning = similarity.closest()
    else:
        by_meaning = similarity.closest(CLOSE) if good else similarity.standing_out()
    settled = (first if good else []) + sorted(found.places("complete"), key=by_words, reverse=True)
    others = chain(places, (at for at in by_meaning if at not in places))
    return list(dict.fromkeys([*settled, *similarity.best(most, others, scores)]))


def _with_words(found: Findings, *, has_good: bool, has_meaning: bool, closest: bool) -> Sequence[int]:
    """The places that have enough in common with the question to be ranked."""
    if has_good:  # Beside a good match, having only the date or a name in common is not worth showing.
        return array("I", (at for at, has in enumerate(found.coverage) if has.good or has.any_subject))
    if not closest and not found.places("related"):
        return ()
    needs_a_subject = not (closest or has_meaning) and any(term.is_subject for term in found.terms)
    return found.places("any_subject" if needs_a_subject else "any_term")


def _match(found: Findings, place: int, memory: Memory, compare: Compare | None) -> Match:
    has = found.coverage[place]
    closest_at = _closest_passage(found.query.subject, memory, compare) if compare and not has.any_word else 0
    return Match(memory, len(found.contents) - 1 - place, has.good, closest_at)


def _closest_passage(subject: str, memory: Memory, compare: Compare) -> int:
    """Where it starts."""
    passages = passages_in(memory.text)
    if len(passages) < 2:
        return 0
    size = len(memory.vectors or b"") // len(passages)
    parts = [
        memory._replace(
            text=memory.text[start:end], vectors=memory.vectors and memory.vectors[n * size :][:size]
        )
        for n, (start, end) in enumerate(passages)
    ]
    return max(zip(compare(subject, parts), passages, strict=True), key=lambda each: each[0])[1][0]
