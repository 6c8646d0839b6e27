"""Writing to other people, handing on their links, and joining by one."""

from tests.simulation.habits import leaving, letters, managing, repeats, settings
from tests.simulation.habits.ties import any_recipient, changing, in_turn, stored
from tests.simulation.model import ties
from tests.simulation.model.ledger import Broken
from tests.simulation.model.recipients import Link, Tie, WhoJoined
from tests.simulation.model.rules import DAY, HOUR, MINUTE
from tests.simulation.phone import button_data

_WAYS = (letters.letter, letters.letter, letters.media, letters.paste, managing.race, managing.race)
_NOT_ME = "notme"  # The button under every welcome.


def write(phone):
    way = repeats.yearly if phone.chance.random() < 0.12 else phone.chance.choice(_WAYS)
    recipient = any_recipient(phone)
    yield from way(phone, to=recipient)
    if not (recipient.joined or recipient.follows) and phone.chance.random() < 0.2:
        phone.later(0, _ask_for_link, recipient)


@in_turn
def _ask_for_link(phone, recipient):
    """Only the first confirmation has it. Later ones have this button."""
    item = stored(phone, recipient)
    if item and not (recipient.joined or recipient.follows):
        replies = yield from phone.tap("link", item["id"])
        if not any(code in replies for code in recipient.codes):
            phone.ledger.breach(Broken.LOST, f"chat {phone.id}", f"got no working link: {replies.texts}")


def write_and_go(phone):
    """The writer blocks the bot, or is forgotten, at about the time when the letter is due."""
    capsule = yield from letters.letter(phone, to=any_recipient(phone), soon=True)
    yield from phone.rest(capsule.due.instant - phone.chance.choice([0, 2 * MINUTE]))
    yield from phone.pause()
    yield from phone.chance.choice([settings.block, settings.block, leaving.forget])(phone)


def on_link(phone, link):
    chance, roll = phone.chance, phone.chance.random()
    if chance.random() < 0.3:
        phone.later(0, _open_in_vain, link, "taps on one's own link")
    if roll > 0.15:
        wait = chance.uniform(0, 90 * DAY if roll < 0.35 else chance.choice([MINUTE, HOUR]))
        chance.choice(phone.acquaintances).later(wait, _join, link, roll > 0.75)


@in_turn
def _join(phone, link, is_wrong):
    ledger, chance, asked_at = phone.ledger, phone.chance, int(phone.now())
    recipient = ties.opened_by(ledger, link.code)
    if recipient is None or recipient.joined:
        yield from _try_in_vain(phone, link, "openers of a link that had ended or been used")
        return
    writers = [each for each in (recipient, *ties.followers(ledger, recipient)) if not each.is_erased]
    if not writers:
        return
    if phone.id in (*recipient.turned_away, *(each.writer for each in writers)) or ties.would_get_both(
        ledger, phone.id, recipient
    ):
        if chance.random() < 0.8:
            chance.choice(phone.acquaintances).later(HOUR, _join, link, is_wrong)
        return
    replies = yield from phone.say(f"/start {link.code}")
    if not (not_me := button_data(replies, _NOT_ME)):
        ledger.breach(Broken.LOST, f"chat {phone.id}", f"could not join, and got {replies.texts}")
        return
    recipient.joined = Tie(phone.id, asked_at + DAY, phone.now() + DAY, is_wrong)
    for each in (recipient, *writers):
        each.is_owed_reminders = False
    rules, waiting = phone.writer.rules, [c for each in writers for c in ties.letters_to(ledger, each)]
    is_late = any(c.due and not c.arrived and rules.has_come(c.due, asked_at) for c in waiting)
    ledger.played["joinings after a letter's day" if is_late else "joinings in good time"] += 1
    ledger.played["cards opened after their inviter had gone"] += recipient.is_erased
    if is_wrong and chance.random() < 0.5:
        wait = chance.uniform(0, chance.choice([MINUTE, 3 * DAY]))
        phone.later(wait, _give_back, link, recipient.joined, not_me)
    if chance.random() < 0.6:
        second = chance.choice(phone.acquaintances)
        second.later(chance.uniform(0, 2 * DAY), _open_in_vain, link, "second openers of a link")


def _try_in_vain(phone, link, kind):
    if recipient := ties.opened_by(phone.ledger, link.code):
        is_own = recipient.writer == phone.id and not recipient.is_erased
        if not is_own and (recipient.joined is None or recipient.joined.account == phone.id):
            return
    elif any(each["id"] == "erase" for each in phone.stored("HEAD#CHORE#")):
        return  # It may be one that they held when they were forgotten, which the bot has yet to end.
    if button_data((yield from phone.say(f"/start {link.code}")), _NOT_ME):
        phone.ledger.breach(Broken.MISDELIVERED, f"chat {phone.id}", "joined by a link that was not for them")
    phone.ledger.played[kind] += 1


_open_in_vain = in_turn(_try_in_vain)


@in_turn
def _give_back(phone, link, tie, not_me):
    """The link stays good, and someone else gets it."""
    recipient = ties.opened_by(phone.ledger, link.code)
    if not recipient or recipient.joined is not tie:
        return
    if recipient.is_erased and not any(each["id"] in not_me for each in phone.stored("HEAD#HELD-CARD#")):
        return  # The button names a record that has gone with its writer.
    with changing(recipient):
        yield from phone.tap(not_me)
        ties.end(phone.ledger, recipient, phone.aws.live.items())
    phone.ledger.played["links given back"] += 1
    phone.chance.choice(phone.acquaintances).later(phone.chance.uniform(0, DAY), _join, link, False)


def on_question(phone, question):
    phone.later(phone.chance.uniform(0, phone.chance.choice([MINUTE, HOUR, 30 * HOUR])), _answer, question)


@in_turn
def _answer(phone, question):
    """Some writers say nothing to the right person, who then waits a day."""
    recipient, asked = question.recipient, [question.message]
    tie, yes = recipient.tie, button_data(asked, "right")
    if not tie or not phone.can_see(question.message) or not yes.endswith(f" {tie.account}"):
        return
    if tie.is_wrong:
        with changing(recipient):
            recipient.codes.clear()
            yield from phone.tap(button_data(asked, "wrong"))
            recipient.turned_away.add(tie.account)
            ties.end(phone.ledger, recipient, phone.aws.live.items())
        phone.ledger.played["wrong people turned away"] += 1
    elif phone.chance.random() < 0.6:
        tie.earliest = min(tie.earliest, int(phone.now()))
        yield from phone.tap(yes)
        tie.latest = min(tie.latest, phone.now())


HABITS = {write: 24, write_and_go: 4}
REACTIONS = {Link: on_link, WhoJoined: on_question}
