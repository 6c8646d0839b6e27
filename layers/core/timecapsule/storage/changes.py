"""Changing what one person owns.

A change commits together with the person's item, conditional on its version. So whatever was read
after the person is known to be unchanged when the write lands. The one exception is `record_send`.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from timecapsule.domain.capsule import Capsule
from timecapsule.domain.cards import SharedCard
from timecapsule.domain.chore import Chore
from timecapsule.domain.person import Person
from timecapsule.frozen import frozen
from timecapsule.storage import items
from timecapsule.storage.items import Record
from timecapsule.storage.kinds import HEAD, KINDS, Home
from timecapsule.storage.table import Item, Key, Table


@frozen
class Change:
    add: Sequence[Record] = ()  # These must be new.
    put: Sequence[Record] = ()
    drop: Sequence[Record] = ()  # With the stored version of what is put, so that none of that is left over.
    # The work in hand: a capsule that must still have this claim, or a chore that must still exist.
    guard: Capsule | Chore | None = None
    relies_on: Sequence[SharedCard] = ()  # These must not have changed hands.


def commit(table: Table, person: Person, change: Change | None = None) -> Person:
    """All or nothing; raises Conflict if the person has changed since they were read."""
    return commit_together(table, (person, change or Change()))[0]


def commit_together(table: Table, *everyone: tuple[Person, Change]) -> list[Person]:
    """One transaction for several people. Returns each as they are now stored."""
    saved, actions = [], dict[Key, Item]()
    for person, change in everyone:
        saved.append(replace(person, version=person.version + 1))
        own = table.put_action(items.person_item(saved[-1]), version=person.version or None)
        actions[items.partition(person.id), HEAD] = own
        for key, action in _actions(table, person, change).items():
            if key not in actions or "Put" in action:  # A link that one gives up may be taken by another.
                actions[key] = action
    table.transact(list(actions.values()))
    return saved


def record_send(table: Table, person: Person, change: Change) -> None:
    """Depends on the change's guard alone, so nothing that the person writes meanwhile can defeat it."""
    assert change.guard
    table.transact(list(_actions(table, person, change).values()))


def write(table: Table, person: Person, *, put: Iterable[Record] = (), drop: Iterable[Record] = ()) -> None:
    """For changes that are safe to repeat and that nothing can contradict."""
    table.write(
        (item for record in put for item in items.items_of(person, record)),
        (key for record in drop for key in items.keys_of(person.id, record)),
    )


def _actions(table: Table, person: Person, change: Change) -> dict[Key, Item]:
    stored = [*change.add, *change.put]
    puts = {(item["pk"], item["sk"]): item for record in stored for item in items.items_of(person, record)}
    keys = [key for record in (*stored, *change.drop) for key in items.keys_of(person.id, record)]
    unchanged = {key for record in change.drop for key in items.fixed_keys(person.id, record) if key in puts}
    outside = (item for record in change.drop for item in items.outside_items(person.id, record))
    unchanged |= {key for item in outside if puts.get(key := (item["pk"], item["sk"])) == item}
    keys = [key for key in (*keys, *puts) if key not in unchanged]
    expected = _conditions(person, change)
    checks = {key: table.check_action(key, **condition) for key, condition in expected.items()}
    return checks | {
        key: table.put_action(puts[key], **expected.get(key, {}))
        if key in puts
        else table.delete_action(key, **expected.get(key, {}))
        for key in keys
    }


def _conditions(person: Person, change: Change) -> dict[Key, Mapping[str, object]]:
    expected: dict[Key, Mapping[str, object]] = {}
    for record in change.add:
        expected[items.key_of(person.id, record)] = {"pk": None}
        if isinstance(record, Capsule):
            expected[items.returned_key(person.id, record.id)] = {"pk": None}
    for record in change.drop:
        if KINDS[type(record)].home is Home.STACK:  # No person's version guards it, so only one can take it.
            expected[items.key_of(person.id, record)] = {"id": items.name_of_record(record)}
    for card in (*change.relies_on, *change.drop):
        if isinstance(card, SharedCard):
            expected[items.key_of(person.id, card)] = {"id": card.id, "account": card.account}
    if guard := change.guard:
        is_capsule = isinstance(guard, Capsule)
        condition = {"claim": guard.claim} if isinstance(guard, Capsule) else {"life": person.life}
        expected[items.key_for(person.id, Capsule if is_capsule else Chore, guard.id)] = condition
    return expected
