"""Taking one's words along, and being forgotten."""

from tests.simulation.habits import drafts, letters
from tests.simulation.habits.ties import in_turn
from tests.simulation.model import forgetting
from tests.simulation.model.rules import DAY, MINUTE, next_tick

_MOST_TO_LOSE = 8  # Those with more capsules waiting stay, or too few would be left to deliver.
_SURELY_ERASED = 14 * DAY  # Far longer than any outage.


def export(phone):
    phone.writer.awaits_export = True
    yield from phone.say("/export", "book")


def forget(phone):
    """With a draft still in the chat or a letter going out, and then they come back."""
    if len(phone.writer.waiting) > _MOST_TO_LOSE:
        return
    run_at = None
    if phone.chance.random() < 0.6:
        yield from drafts.begin(phone)
        yield from phone.pause()
    else:
        capsule = yield from letters.letter(phone, soon=True)
        run_at = next_tick(capsule.due.instant)
        yield max(run_at - MINUTE, phone.now() + 4)
    with phone.held():
        phone.writer.is_leaving = True
        while not (yield from _confirm(phone, run_at)):
            run_at = None
            yield from phone.pause()
    if phone.chance.random() < 0.7:
        yield phone.now() + _SURELY_ERASED
        forgetting.nothing_is_left(phone.ledger, phone.writer, phone.aws.live.contents())
    yield from phone.pause()
    phone.writer.is_forgotten = False
    yield from phone.say("/start")


def _confirm(phone, run_at):
    """Whether they got as far as confirming."""
    asked_at = phone.now()
    yield from phone.say("/forgetme", "forget me")
    yield from phone.lie_in_wait(run_at + MINUTE) if run_at else phone.pause()
    return (yield from _say_so(phone, asked_at))


@in_turn
def _say_so(phone, asked_at):
    if phone.now() - asked_at > 5 * MINUTE:  # The question may have lapsed.
        return False
    earlier_codes = set(phone.ledger.codes)
    yield from phone.say("forget me", "forgotten you")
    # If the answer is held up, a run may already have given their writers the new links, which stay good.
    new_links = [(each, each.codes - earlier_codes) for each in phone.ledger.recipients]
    forgetting.begin(phone.ledger, phone.writer, phone.aws.live.items())
    for recipient, codes in new_links:
        recipient.codes |= codes
    return True


HABITS = {export: 3, forget: 3}
