"""Shows again what the webhook could not, because it is long or needs the kept copy of a file."""

from dataclasses import replace

from timecapsule import clock
from timecapsule.delivery.first_release import converted
from timecapsule.delivery.visit import Visit
from timecapsule.domain.chore import Chore
from timecapsule.domain.memories import Entry
from timecapsule.messages import delivery as says
from timecapsule.messages.wording import Text
from timecapsule.render.capsule import choices, heading_again, lay_out
from timecapsule.render.entries import file_parts
from timecapsule.render.parts import parts
from timecapsule.storage import people

_ANSWER_TRIES = 12  # About six hours. Each try may have arrived, and they can ask again.


def reopen(visit: Visit, chore: Chore) -> None:
    if not begin_answer(visit, chore, says.REOPEN_FAILED):
        return
    assert chore.capsule
    opened = people.read_again(visit.table, visit.person, chore.capsule)
    capsule = opened.capsule
    layout = lay_out(
        opened, heading_again(capsule), visit.language, choices(capsule, is_guest=visit.is_guest)
    )
    for part, messages, is_last in visit.send(
        parts(layout, converted(chore.sent_up_to, opened)), visit.person
    ):
        before, capsule = capsule, capsule.carried_by(messages)
        if is_last:
            visit.record_send(chore, capsule, drop=[before, chore])
        else:
            progress = replace(chore, sent_up_to=part.position, failures=0)
            visit.record_send(chore, capsule, progress, drop=[before])


def show_files(visit: Visit, chore: Chore) -> None:
    if not begin_answer(visit, chore, says.REOPEN_FAILED):
        return
    entry = people.read_one(visit.table, visit.person, Entry, chore.entry or "")
    remaining = file_parts(entry, chore.sent_up_to) if entry else []
    if not remaining:
        visit.commit(drop=[chore])
    for part, _, is_last in visit.send(remaining, visit.person):
        if is_last:
            visit.record_send(chore, drop=[chore])
        else:
            visit.record_send(chore, replace(chore, sent_up_to=part.position, failures=0))


def begin_answer(visit: Visit, chore: Chore, giving_up: Text) -> bool:
    """Counts the try as failed in advance, so that one which kills the run is not repeated at once."""
    if chore.failures >= _ANSWER_TRIES:
        visit.say(giving_up)
        visit.record_send(chore, drop=[chore])
        return False
    visit.commit(chore.failed(clock.now()))
    return True
