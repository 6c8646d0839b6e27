"""Changing whom letters are for: merges, another recipient, two readers, a new link and a stop."""

from tests.simulation.habits import letters
from tests.simulation.habits.ties import changing, held, in_turn, new_recipient, recipients_of, stored
from tests.simulation.model import ties
from tests.simulation.model.ledger import Broken
from tests.simulation.model.rules import DAY, HOUR, MINUTE
from tests.simulation.phone import button_data
from tests.simulation.writing import PREFIX, SEALED, Pen


def write_under_another_name(phone):
    """And then they say that it is the same person."""
    yield from letters.letter(phone, to=new_recipient(phone))
    yield from phone.pause(phone.chance.choice([MINUTE, DAY]))
    yield from _merge(phone)


@in_turn
def _merge(phone):
    """One of the two has only an unopened link, which must go on working."""
    ledger = phone.ledger
    own = [each for each in _settled(phone) if not (each.follows or each.stopped)]
    own = [each for each in own if not any(letter.twin for letter in ties.letters_to(ledger, each))]
    pairs = [
        (gone, kept)
        for gone in own
        for kept in own
        if gone is not kept
        and not (gone.joined or gone.has_invited)
        and not (kept.joined and kept.joined.account in gone.turned_away)
    ]
    if not pairs:
        return
    gone, kept = phone.chance.choice(pairs)
    names = [stored(phone, each)["id"] for each in (gone, kept)]
    with held(phone, [letter for letter in phone.writer.waiting if letter.to is gone]):
        ties.merge(ledger, gone, kept)
        yield from phone.tap("same!", *names)
    ledger.played["merges"] += 1


@in_turn
def change_recipient(phone):
    """Of a letter that is some days off, or is waiting for someone to join. Its day stays."""
    letter, rules = phone.any_waiting(), phone.writer.rules
    if not letter or letter.yearly or letter.repeats or letter.twin or letter.is_interview:
        return
    if letter.reader and rules.has_come(letter.due, phone.now() + 3 * DAY):
        return
    choices = [each for each in (None, *_settled(phone)) if each is not letter.to]
    if not choices or letter.was_shown or letter.starts_with_file:
        return
    to = phone.chance.choice(choices)
    with held(phone, [letter]):
        if letter.knock:  # That was for its former reader.
            letter.knock, letter.is_knock_unsure = None, False
        letter.to, letter.signed = to, to and phone.writer.name
        yield from phone.tap("to", letter.name, stored(phone, to)["id"] if to else "-")
    phone.ledger.played["letters given another recipient"] += 1


@in_turn
def write_to_two(phone):
    """The model has two letters from the start. The bot has one, until a run splits it."""
    own = [each for each in _settled(phone) if not each.follows]
    one = phone.chance.choice(own) if own else new_recipient(phone)
    accounts = {*one.ended, *([one.joined.account] if one.joined else ())}
    apart = (
        e for e in own if e is not one and accounts.isdisjoint({*e.ended, e.joined and e.joined.account})
    )
    other = next(apart, None) or new_recipient(phone)
    letter, twin = phone.begin(one), phone.begin(other)
    letter.twin, twin.twin = twin, letter
    clause = phone.clause(letter, days_at_least=5).replace(one.name, f"{one.name} and {other.name}")
    update = phone.compose(letter, Pen(phone.chance, letter).words(200), prefix=PREFIX, suffix=clause)
    twin.passages, twin.written_on, twin.due = list(letter.passages), letter.written_on, letter.due
    phone.sealed(letter, (yield from phone.post([update], SEALED)))
    phone.expect(twin)
    phone.later(HOUR, _find_both, letter, letter.name)
    letter.name = None  # So that nothing is done to one of them while that would apply to both.
    phone.ledger.played["letters for two readers"] += 1


def _find_both(phone, letter, name):
    items = phone.stored("HEAD#CAPSULE#")
    first = next((each for each in items if each["id"] == name), None)
    if first and first.get("also_to"):
        phone.later(HOUR, _find_both, letter, name)
    elif first:
        copies = (each for each in items if each["started_at"] == first["started_at"] and each is not first)
        letter.name, letter.twin.name = name, next((each["id"] for each in copies), None)
        if not (letter.twin.name or letter.twin.was_shown):
            phone.ledger.breach(
                Broken.LOST, letter.twin, "has no copy of its own, though its letter was split"
            )
    yield from ()


@in_turn
def make_new_link(phone):
    """An inviter's changes the holder for every writer. An invited writer's takes only their own letters."""
    choices = [each for each in _settled(phone) if not each.stopped]
    if not choices:
        return
    recipient = phone.chance.choice(choices)
    yes = button_data((yield from phone.tap("relink", stored(phone, recipient)["id"])), "relink!")
    with changing(recipient):
        follows, recipient.is_owed_reminders = recipient.follows, False
        recipient.codes.clear()
        yield from phone.tap(yes)
        (ties.set_free if follows else ties.end)(phone.ledger, recipient, phone.aws.live.items())
    phone.ledger.played["new links"] += 1


def ask_reader_to_stop(phone):
    joined = [each for each in recipients_of(phone) if each.tie]
    if joined:
        recipient = phone.chance.choice(joined)
        reader = next(each for each in phone.acquaintances if each.id == recipient.tie.account)
        reader.later(phone.chance.uniform(0, DAY), _stop, recipient)
    yield from ()


@in_turn
def _stop(phone, recipient):
    """It stops all that this writer sends them, under any name, and nobody else's."""
    ledger, item = phone.ledger, stored(phone, recipient)
    if not item or not recipient.tie or recipient.tie.account != phone.id:
        return
    if any(capsule.repeats and capsule.signed and not capsule.to for capsule in phone.writer.waiting):
        return  # That would end their own repeats of these letters too.
    theirs = (each for each in ledger.recipients if each.writer == recipient.writer)
    stopped = [each for each in theirs if each.tie and each.tie.account == phone.id]
    with phone.held():
        yield from phone.tap("stopw!", item["id"])
        for each in stopped:
            ties.take_back(ledger, each, phone.aws.live.items())
            each.stopped = each.tie
    ledger.played["writers stopped by their reader"] += 1


def _settled(phone):
    return [each for each in recipients_of(phone) if stored(phone, each)]


HABITS = {
    write_under_another_name: 4,
    change_recipient: 5,
    write_to_two: 3,
    make_new_link: 2,
    ask_reader_to_stop: 2,
}
