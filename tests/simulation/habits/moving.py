"""Getting a new Telegram account, to which the operator moves everything."""

from tests.simulation.habits import letters
from tests.simulation.habits.ties import any_recipient
from tests.simulation.model import forgetting, moves
from tests.simulation.model.rules import MINUTE, TICK, next_tick
from tests.simulation.phone import Command

_GOING_OUT = "going out right now"


def move(phone, *, run_at=None):
    if run_at and not phone.writer.awaits_export:
        yield from phone.lie_in_wait(run_at + MINUTE)
    old, new, stack = phone.id, max(phone.ledger.writers) + 1, phone.aws.live
    if not moves.can_be_followed(phone.ledger, phone.writer, stack.items()):
        return
    with phone.held():
        if (yield Command(("move", old, new), with_runs=False, may_refuse=_GOING_OUT)):
            return
        moves.follow(phone.ledger, phone.writer, new)
        phone.change_account(new)
        forgetting.nothing_is_left(phone.ledger, phone.ledger.writers[old], stack.contents())
        yield from phone.say("/start")


def move_as_a_letter_goes(phone):
    """Its writer or its reader moves in the middle of the run, or once Telegram has cut the letter short."""
    chance, joined = phone.chance, [each for each in phone.writer.recipients.values() if each.tie]
    to = any_recipient(phone) if joined else None
    capsule = yield from letters.paste(phone, to=to, soon=True)
    readers = [each for each in phone.acquaintances if each.id == capsule.reader]
    mover, run_at = chance.choice([phone, *readers]), next_tick(capsule.due.instant)
    capsule.stalls = chance.random() < 0.6
    if capsule.stalls:
        mover.later(run_at + TICK / 2 - phone.now(), move)
    else:
        mover.later(run_at - 2 * MINUTE - phone.now(), lambda mover: move(mover, run_at=run_at))


HABITS = {move: 1, move_as_a_letter_goes: 4}
