"""Letters that come every year, and what people do once a letter has arrived."""

from tests.simulation.habits import leaving, letters
from tests.simulation.model import repeats
from tests.simulation.model.capsules import Capsule
from tests.simulation.model.ledger import Broken
from tests.simulation.model.rules import DAY, HOUR, MINUTE

_ONCE = "It will come once"


def yearly(phone, *, to=None):
    yield from letters.letter(phone, to=to, yearly=phone.plan.reach >= 12)


def on_arrival(phone, capsule):
    chance = phone.chance
    wait, roll = chance.uniform(0, chance.choice([MINUTE, HOUR, 5 * DAY])), chance.random()
    if capsule.yearly:
        is_third_time = capsule.repeats and capsule.repeats.repeats
        if is_third_time or roll < 0.6:
            phone.later(wait, _stop, capsule, capsule.last_sent.message)
    elif roll < 0.08 and not capsule.is_interview:
        phone.later(wait, _send_again, capsule, capsule.last_sent.message)
    elif capsule.to and roll < 0.4:
        phone.later(wait, leaving.forget if roll < 0.18 else leaving.export)


def _is_theirs(phone, capsule, message):
    return capsule.arrived and capsule.owner == phone.id and not capsule.erased and phone.can_see(message)


def _send_again(phone, capsule, message):
    if not _is_theirs(phone, capsule, message) or capsule.next or "Send it again" not in message.buttons:
        return
    replies, _ = yield from phone.insist("Send it again", [message])
    if "When shall I" not in replies:  # The bot has yet to record that it arrived.
        return
    yield from phone.pause()
    repeat = repeats.begin(phone.ledger, capsule, None)
    phrase = phone.date(repeat, yearly=phone.plan.reach >= 12 and phone.chance.random() < 0.15)
    phone.check_date(repeat, (yield from phone.say(phrase, "Sealed")))
    phone.expect(repeat)


def _stop(phone, capsule, message):
    if (
        not _is_theirs(phone, capsule, message)
        or capsule.next.has_begun
        or "Stop repeating" not in message.buttons
    ):
        return
    if capsule.next.reader != phone.id or capsule.next.deleted or capsule.next.erased:
        return
    replies, is_repeat = yield from phone.insist("Stop repeating", [message])
    if capsule.to and (_ONCE in replies or (is_repeat and repeats.has_new_words(capsule))):
        capsule.next.yearly = None
    elif "won't send it again" in replies or (is_repeat and "isn't repeating" in replies):
        repeats.end(phone.ledger, capsule)
    elif "isn't repeating" in replies and not capsule.signed:
        phone.ledger.breach(Broken.LOST, capsule, "was to come every year, and has no next day")
    else:  # The bot has yet to record that it arrived.
        phone.later(DAY, _stop, capsule, message)


HABITS = {yearly: 6}
REACTIONS = {Capsule: on_arrival}
