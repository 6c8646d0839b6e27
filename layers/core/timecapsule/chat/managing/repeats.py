"""Sending a delivered letter again, once or every year."""

from collections.abc import Collection

from timecapsule.chat.managing import redate
from timecapsule.chat.records import Records
from timecapsule.chat.refusal import Refusal, Stale
from timecapsule.chat.sharing import writers
from timecapsule.chat.turn import Turn
from timecapsule.chat.writing import sealing
from timecapsule.domain import lifecycle
from timecapsule.domain.capsule import Capsule, Kind, Status
from timecapsule.domain.chore import Chore
from timecapsule.domain.due import Due
from timecapsule.domain.jobs import Job
from timecapsule.domain.prompt import Awaited
from timecapsule.domain.recipients import has_reached, is_copy_of
from timecapsule.domain.reply import Tap
from timecapsule.language.dates import Question
from timecapsule.messages import managing as says
from timecapsule.storage.handover import purge_of

_STOPPED_AT_ONCE = 10  # Each is three of a transaction's 100 items.


def press_again(turn: Turn, letter_id: str) -> None:
    letter = _delivered(turn, letter_id)
    turn.expect(Awaited.DATE_AGAIN, letter.id)
    turn.say(says.WHEN_AGAIN, sealing.usual_dates(Tap.SEND_AGAIN_ON, letter.id))


def take_date(turn: Turn, letter_id: str, phrase: str) -> None:
    when = turn.read_when(phrase)
    if isinstance(when, Question):
        redate.ask_again(turn, when, Tap.SEND_AGAIN_ON, letter_id)
    else:
        _send_again(turn, _delivered(turn, letter_id), when)


def press_date(turn: Turn, letter_id: str, choice: str) -> None:
    _send_again(turn, _delivered(turn, letter_id), sealing.chosen_date(turn, choice))


def press_stop(turn: Turn, capsule_id: str) -> None:
    """The button names either the waiting capsule, or the delivered letter that it repeats."""
    found = [
        capsule
        for capsule in turn.records.undelivered()
        if (capsule.yearly and capsule_id == capsule.repeats)
        or (capsule.id == capsule_id and (capsule.yearly or capsule.repeats))
    ]
    stopped = [_stop(turn, turn.records, capsule) for capsule in found[:_STOPPED_AT_ONCE]]
    stopped += _stop_at_its_writer(turn, capsule_id)
    if not stopped:
        raise Refusal(says.NOT_REPEATING)
    if found[_STOPPED_AT_ONCE:]:
        _leave_to_a_run(turn, Chore(f"stop-{capsule_id}", Job.STOP_REPEATS, turn.now, capsule=capsule_id))
    turn.say(says.ONLY_ONCE if any(capsule.is_waiting for capsule in stopped) else says.STOPPED_REPEATING)


def _stop_at_its_writer(turn: Turn, capsule_id: str) -> list[Capsule]:
    """A yearly letter from someone else is still theirs."""
    received = turn.records.capsule(capsule_id)
    if received is None or not received.received_as:
        return []
    letters = {
        letter.id: (writer, letter)
        for writer, _ in writers.behind(turn, capsule_id)
        for letter in writer.undelivered()
        if letter.yearly and is_copy_of(received, letter)
    }
    return [_stop(turn, writer, letter) for writer, letter in letters.values()]


def _stop(turn: Turn, owner: Records, capsule: Capsule) -> Capsule:
    if not capsule.is_waiting:
        raise Refusal(says.ALREADY_GOING)
    reader = owner.recipient(capsule.to)
    card = owner.card(reader.follows) if reader and not reader.account else None
    has_come = reader is not None and has_reached((card or reader).joined_at, capsule)
    stopped = lifecycle.stop_repeating(capsule, turn.today, has_reached_reader=has_come)
    owner.save(stopped)
    for purge in purge_of(capsule.without(stopped.pieces), turn.now):
        owner.save(purge)
    return stopped


def stop_received(turn: Turn, recipient_ids: Collection[str]) -> None:
    """Ends the yearly repeats of the letters that this person has received under these ids."""
    found = [
        capsule
        for capsule in turn.records.undelivered()
        if capsule.yearly and capsule.is_waiting and capsule.received_as in recipient_ids
    ]
    for capsule in found[:_STOPPED_AT_ONCE]:
        turn.save(lifecycle.stop_repeating(capsule, turn.today))
    for name in {capsule.received_as for capsule in found[_STOPPED_AT_ONCE:]}:
        _leave_to_a_run(turn, Chore(f"stop-from-{name}", Job.STOP_REPEATS, turn.now, recipient=name))


def _leave_to_a_run(turn: Turn, chore: Chore) -> None:
    """A run does such a chore before it sends anything."""
    turn.records.save(chore)
    turn.wants_a_run = True


def _send_again(turn: Turn, letter: Capsule, due: Due) -> None:
    """A second tap on the same date makes no second copy."""
    again = lifecycle.repeat(letter, turn.new_id(), due, turn.now, turn.settings.tz)
    same = (
        c
        for c in turn.records.undelivered()
        if (c.repeats, c.due, c.yearly) == (letter.id, again.due, again.yearly)
    )
    if existing := next(same, None):
        sealing.confirm(turn, existing)
    else:
        sealing.check_room(turn)
        sealing.confirm(turn, turn.save(again))


def _delivered(turn: Turn, letter_id: str) -> Capsule:
    letter = turn.records.capsule(letter_id)
    if (
        letter is None
        or letter.status is not Status.DELIVERED
        or letter.kind is not Kind.LETTER
        or not letter.pieces
    ):
        raise Stale
    return letter
