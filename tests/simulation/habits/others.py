"""Writing to other people, handing on their links, and joining by one."""

from tests.simulation.habits import leaving, letters, managing, repeats, settings
from tests.simulation.model import others
from tests.simulation.model.ledger import Broken
from tests.simulation.model.recipients import Link, Recipient, Tie, WhoJoined
from tests.simulation.model.rules import DAY, HOUR, MINUTE

_NAMES = ("Lena", "Lena", "Omar", "Grandad")
_WAYS = (letters.letter, letters.letter, letters.media, letters.paste, managing.race, managing.race)
_WELCOME = "has left letters for you"


def write(phone):
    way = repeats.yearly if phone.chance.random() < 0.12 else phone.chance.choice(_WAYS)
    yield from way(phone, to=recipient_of(phone))


def write_and_go(phone):
    """The writer blocks the bot, or is forgotten, at about the time when the letter is due."""
    capsule = yield from letters.letter(phone, to=recipient_of(phone), soon=True)
    yield from phone.rest(capsule.due.instant - phone.chance.choice([0, 2 * MINUTE]))
    yield from phone.pause()
    yield from phone.chance.choice([settings.block, settings.block, leaving.forget])(phone)


def recipient_of(phone):
    joined = [name for name, recipient in phone.writer.recipients.items() if recipient.tie]
    name = phone.chance.choice(joined if joined and phone.chance.random() < 0.6 else _NAMES)
    return phone.writer.recipients.setdefault(name, Recipient(phone.id, name))


def on_link(phone, link):
    chance, roll = phone.chance, phone.chance.random()
    if chance.random() < 0.3:
        phone.later(0, _open_in_vain, link, "taps on one's own link")
    strangers = [each for each in phone.acquaintances if each.id not in link.recipient.turned_away]
    if roll < 0.15 or not strangers:
        return
    wait = chance.uniform(0, 90 * DAY if roll < 0.35 else chance.choice([MINUTE, HOUR]))
    chance.choice(strangers).later(wait, _join, link, roll > 0.75)


def _join(phone, link, is_wrong):
    recipient, asked_at = link.recipient, int(phone.now())
    if recipient.tie:  # Its end is not yet confirmed.
        phone.later(HOUR, _join, link, is_wrong)
        return
    writer = phone.ledger.writers[recipient.writer]
    recipient.is_being_joined = True
    replies = yield from phone.say(f"/start {link.code}")
    recipient.is_being_joined = False
    if recipient.is_erased or (writer.is_leaving and _WELCOME not in replies):
        return
    if f"{writer.name} {_WELCOME}" not in replies:
        phone.ledger.breach(Broken.LOST, f"chat {phone.id}", f"could not join, and got {replies.texts}")
        return
    recipient.tie, recipient.has_ever_joined = (
        Tie(phone.id, asked_at + DAY, phone.now() + DAY, is_wrong),
        True,
    )
    is_late = any(c.to is recipient and writer.rules.has_come(c.due, asked_at) for c in writer.waiting)
    phone.ledger.played["joinings after a letter's day" if is_late else "joinings in good time"] += 1
    if phone.chance.random() < 0.6:
        second = phone.chance.choice([each for each in phone.acquaintances if each.id != writer.id])
        second.later(phone.chance.uniform(0, 2 * DAY), _open_in_vain, link, "second openers of a link")


def _open_in_vain(phone, link, kind):
    if _WELCOME in (yield from phone.say(f"/start {link.code}")):
        phone.ledger.breach(Broken.MISDELIVERED, f"chat {phone.id}", "joined by a link that was not for them")
    phone.ledger.played[kind] += 1


def on_question(phone, question):
    phone.later(phone.chance.uniform(0, phone.chance.choice([MINUTE, HOUR, 30 * HOUR])), _answer, question)


def _answer(phone, question):
    """Some writers say nothing to the right person, who then waits a day."""
    recipient, message = question.recipient, question.message
    while recipient.is_being_joined:
        yield from phone.pause()
    tie = recipient.tie
    if not tie or not phone.can_see(message):
        return
    reader = phone.ledger.writers[tie.account]
    if not message.text.startswith(reader.name) or message.date <= reader.moved_at:
        return
    tie.is_in_question = True
    if tie.is_wrong:
        tie.is_ending = True
        yield from phone.insist(f"That's not {recipient.name}", [message])
        recipient.turned_away.add(tie.account)
        others.end_tie(phone.ledger, recipient, phone.aws.live.items())
        phone.ledger.played["wrong people turned away"] += 1
    elif phone.chance.random() < 0.6:
        tie.earliest = min(tie.earliest, int(phone.now()))
        yield from phone.insist(f"Yes, that's {recipient.name}", [message])
        tie.latest = min(tie.latest, phone.now())
    tie.is_in_question = False


HABITS = {write: 24, write_and_go: 4}
REACTIONS = {Link: on_link, WhoJoined: on_question}
