"""Reading only the capsules that are needed, by their pointers."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from datetime import datetime
from itertools import chain, islice

from timecapsule import clock
from timecapsule.domain.capsule import Capsule, SealedPiece
from timecapsule.domain.person import Person
from timecapsule.storage import items, people, pointers
from timecapsule.storage.kinds import HEAD, RETURNED, prefix_of
from timecapsule.storage.people import Holdings
from timecapsule.storage.pointers import KeyRange
from timecapsule.storage.table import Item, Table

FEW = 8  # Most people hold no more than this, and one query reads it all.
_AT_ONCE = 100
_AFTER_CAPSULES, _AFTER_HEAD = "HEAD#CAPSULE$", "HEAD$"


def read_current(table: Table, person_id: int, now: datetime) -> Holdings | None:
    """Like `people.read_holdings`, but it may leave out capsules that are not due by tomorrow."""
    pk = items.partition(person_id)
    found = list(islice(table.query_between(pk, HEAD, _AFTER_HEAD, at_once=FEW + 1), FEW + 1))
    if len(found) <= FEW or found[0]["sk"] != HEAD:
        return people.holdings_in(table, found)
    person = items.read(Person, found[0])
    if not person.has_pointers:
        return people.read_holdings(table, person_id)
    current = _items_named(table, person, list(pointer_names(table, person, pointers.current(now))))
    rest = table.query_between(pk, _AFTER_CAPSULES, _AFTER_HEAD)
    holdings = people.holdings_in(table, chain(found[:1], current, rest))
    following = next(pointer_names(table, person, pointers.later(now), at_once=1), None)
    assert holdings
    return replace(holdings, more_from=pointers.current_from(following) if following else None)


def find(
    table: Table,
    person: Person,
    key_range: KeyRange,
    *,
    backwards: bool = False,
    skip: int = 0,
    at_once: int | None = None,
) -> Iterator[Capsule]:
    """In the order of their pointers. It reads `at_once` of them, and more only if more are taken."""
    if not person.has_pointers:
        named = {name: each for each in _everything(table, person) for name in pointers.names_of(each)}
        in_range = sorted(
            (name for name in named if key_range.first <= name <= key_range.last), reverse=backwards
        )
        yield from (named[name] for name in in_range[skip:])
        return
    at_once = at_once or _AT_ONCE
    names = islice(
        pointer_names(table, person, key_range, backwards=backwards, at_once=skip + at_once), skip, None
    )
    while batch := list(islice(names, at_once)):
        found = people.readable_capsules(table, person, _items_named(table, person, batch))
        named = {name: each for each in found for name in pointers.names_of(each)}
        yield from (named[name] for name in batch if name in named)


def with_true_counts(table: Table, person: Person) -> Person:
    """Their stored counts of capsules are complete only once they have pointers."""
    return person if person.has_pointers else person.recounted(_everything(table, person))


def holder_of(table: Table, person: Person, message: str) -> Capsule | None:
    """The capsule that this message is a piece of. A sealed one's has left the chat, so it is seldom that."""
    prefix = f"{prefix_of(SealedPiece)}{message}-"
    if not any(table.query_between(items.partition(person.id), prefix, f"{prefix}~", at_once=1)):
        return None
    likeliest_first = chain(find(table, person, pointers.current(clock.now())), _everything(table, person))
    return next((capsule for capsule in likeliest_first if capsule.pieces_of(message)), None)


def carrier_of(table: Table, person: Person, message: str) -> Capsule | None:
    """The capsule that went out in this message: one that has been sent since, or one that is half sent."""
    since = find(table, person, pointers.sent_since(message), at_once=FEW)
    candidates = chain(since, find(table, person, pointers.current(clock.now())))
    return next((capsule for capsule in candidates if message in capsule.sent and not capsule.to), None)


def pointer_names(
    table: Table, person: Person, key_range: KeyRange, *, backwards: bool = False, at_once: int | None = None
) -> Iterator[str]:
    first, last = (pointers.PREFIX + name for name in key_range)
    found = table.query_between(items.partition(person.id), first, last, backwards=backwards, at_once=at_once)
    return (item["sk"].removeprefix(pointers.PREFIX) for item in found if not items.is_erased(item, person))


def _items_named(table: Table, person: Person, names: Iterable[str]) -> list[Item]:
    prefixes = {True: RETURNED, False: prefix_of(Capsule)}
    keys = (prefixes[pointers.is_of_delivered(name)] + pointers.capsule_id(name) for name in names)
    found = table.get([(items.partition(person.id), sk) for sk in dict.fromkeys(keys)])
    return [found[key] for key in sorted(found)]


def _everything(table: Table, person: Person) -> Iterator[Capsule]:
    yield from people.read_undelivered(table, person)
    yield from people.read_delivered(table, person)
