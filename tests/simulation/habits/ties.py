"""What the habits that change a tie have in common."""

import math
from contextlib import contextmanager

from tests.simulation.model import ties

_NAMES = ("Lena", "Omar", "Grandad")
_MOST_OF_THEIR_OWN = 3


def await_turn(phone):
    while phone.ledger.is_a_tie_changing:
        yield from phone.pause()


def in_turn(habit):
    """The model cannot tell which of two changes came first while Telegram retries one, so they queue."""

    def queued(phone, *arguments):
        yield from await_turn(phone)
        phone.ledger.is_a_tie_changing = True
        try:
            return (yield from habit(phone, *arguments))
        finally:
            phone.ledger.is_a_tie_changing = False

    return queued


@contextmanager
def changing(recipient):
    recipient.is_changing = True
    yield
    recipient.is_changing = False


@contextmanager
def held(phone, letters):
    """They may go to their new reader at once, and are not late until the bot has confirmed it."""
    for letter in letters:
        letter.held_until = math.inf
    yield
    for letter in letters:
        letter.held_until = phone.now()


def recipients_of(phone):
    return list(dict.fromkeys(phone.writer.recipients.values()))


def any_recipient(phone):
    chance, known = phone.chance, recipients_of(phone)
    likely = [each for each in known if each.tie or each.follows or each.has_invited]
    if likely and chance.random() < 0.6:
        return chance.choice(likely)
    if chance.randrange(_MOST_OF_THEIR_OWN) < sum(not each.follows for each in known):
        return chance.choice(known)
    return new_recipient(phone)


def new_recipient(phone):
    """The number keeps the bot from asking whether a near name was meant."""
    return ties.add(phone.ledger, phone.writer, f"{phone.chance.choice(_NAMES)}{next(phone.ledger.numbers)}")


def stored(phone, recipient):
    """Its item. None if there is none yet, or if the bot has still to act on a reader's /forgetme."""
    items = phone.stored("HEAD#RECIPIENT#", recipient.writer)
    item = next((each for each in items if each["name"] == recipient.name), None)
    expected = recipient.joined and recipient.joined.account, bool(recipient.follows)
    is_settled = item and (item.get("account"), bool(item.get("follows"))) == expected
    return item if is_settled and not recipient.is_erased else None
