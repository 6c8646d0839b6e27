"""Inviting others to write to one reader, and the inviter, a writer or the reader leaving at any point."""

from tests.simulation.habits import leaving, letters
from tests.simulation.habits.ties import any_recipient, changing, in_turn, stored
from tests.simulation.model import ties
from tests.simulation.model.ledger import Broken
from tests.simulation.model.rules import DAY, HOUR, MINUTE
from tests.simulation.writing import SEALED, Pen

_SURELY_OPEN = 25 * DAY  # It closes after 30, and a draft under it must be sealed by then.


def invite(phone):
    recipient, chance = any_recipient(phone), phone.chance
    if recipient.follows:
        return
    if not stored(phone, recipient):
        yield from letters.letter(phone, to=recipient)
        yield from phone.pause()
    if not (invitation := (yield from _make(phone, recipient))):
        return
    guests = chance.sample(phone.acquaintances, min(len(phone.acquaintances), chance.randint(1, 3)))
    for guest in guests:
        guest.later(_a_while(chance), _write_under, recipient, invitation, phone.now() + _SURELY_OPEN)
    if chance.random() < 0.3:
        phone.later(DAY + _a_while(chance), _remove, recipient, invitation)


@in_turn
def _make(phone, recipient):
    """Its item."""
    if recipient.stopped or not (item := stored(phone, recipient)):
        return None
    recipient.has_invited = True
    yield from phone.tap("invite", item["id"], "-")
    cards = stored(phone, recipient)["cards"]
    invitation = next(each for each in phone.stored("INVITATION#") if each["card"] in cards)
    if invitation["closes_at"] < phone.now() + _SURELY_OPEN + 2 * DAY:
        yield from phone.tap("invitation-", invitation["id"])
        yield from phone.tap("invitation+", invitation["id"])
    phone.ledger.played["invitations"] += 1
    return invitation


def _write_under(phone, card, invitation, until):
    if phone.now() > until or not (recipient := (yield from _accept(phone, card, invitation))):
        return
    chance = phone.chance
    for anyone in (phone, *phone.acquaintances):
        is_involved = anyone.id in (phone.id, card.writer, card.joined and card.joined.account)
        if is_involved and chance.random() < 0.2:
            anyone.later(_a_while(chance), leaving.forget)
    yield from phone.pause()
    letter = phone.begin(recipient)
    yield from phone.post([phone.compose(letter, Pen(chance, letter).words(200))])
    phone.kept(letter, in_draft=True)
    yield from phone.pause()
    phone.sealed(letter, (yield from phone.say(phone.date(letter), SEALED)))
    recipient.is_drafting = False
    phone.ledger.played["letters written under an invitation"] += 1


@in_turn
def _accept(phone, card, invitation):
    """Their own record of the reader. Nobody takes a second seat, or writes to themselves."""
    is_reader = card.joined and card.joined.account == phone.id
    if is_reader or card.name in phone.writer.recipients or not stored(phone, card):
        return None
    replies = yield from phone.say(f"/start {invitation['code']}")
    if not any(each["id"] == invitation["id"] for each in phone.stored("SEAT#")):
        phone.ledger.breach(Broken.LOST, f"chat {phone.id}", f"could not write, and got {replies.texts}")
        return None
    fields = {"follows": card, "is_drafting": True, "is_owed_reminders": card.is_owed_reminders}
    return ties.add(phone.ledger, phone.writer, card.name, **fields)


@in_turn
def _remove(phone, card, invitation):
    writers = [each for each in ties.followers(phone.ledger, card) if not each.is_drafting]
    if not writers or not stored(phone, card):
        return
    recipient = phone.chance.choice(writers)
    name = phone.ledger.writers[recipient.writer].name
    page = yield from phone.tap("invitation", invitation["id"], 1)
    buttons = (each for message in page for each in message.buttons.items())
    seat = next(data for label, data in buttons if data.startswith("cut ") and label.endswith(name))
    with changing(recipient):
        yield from phone.tap(seat.replace("cut", "cut!", 1))
        ties.set_free(phone.ledger, recipient, phone.aws.live.items())
    phone.ledger.played["writers removed from an invitation"] += 1


def _a_while(chance):
    return chance.uniform(0, chance.choice([MINUTE, HOUR, 3 * DAY, 15 * DAY]))


HABITS = {invite: 8}
