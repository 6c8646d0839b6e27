"""Takes sealed words out of the chat, and destroys what has been deleted."""

from contextlib import suppress
from dataclasses import replace

from timecapsule import clock
from timecapsule.delivery.visit import Gone, Visit
from timecapsule.domain.chore import REMOVALS, Chore
from timecapsule.domain.jobs import Job
from timecapsule.messages.keepers import BLANK
from timecapsule.render.replies import please_delete
from timecapsule.storage import purge
from timecapsule.telegram.documents import Documents, MessageGone
from timecapsule.telegram.errors import ChatUnreachable


def remove(visit: Visit, chore: Chore) -> None:
    if visit.sender.remove([piece.message_id for piece in chore.pieces]) or visit.person.forgotten:
        visit.commit(drop=[chore])
    else:
        visit.commit(replace(chore, job=Job.ASK_TO_REMOVE, failures=0))


def ask_to_remove(visit: Visit, chore: Chore) -> None:
    visit.say(please_delete(chore.pieces))
    visit.record_send(chore, drop=[chore])


def blank(visit: Visit, chore: Chore) -> None:
    documents = Documents(visit.run.pace.for_one_chat(), visit.person.id)
    with suppress(ChatUnreachable, MessageGone):
        documents.blank(chore.pieces[0].message_id, visit.language.plain(BLANK))
    visit.commit(drop=[chore])


def purge_pieces(visit: Visit, chore: Chore) -> None:
    purge.purge_pieces(visit.table, visit.run.services.bucket, visit.person, chore.pieces)
    visit.commit(drop=[chore])


def erase(visit: Visit, chore: Chore) -> None:
    run, person = visit.run, visit.person
    if not purge.erase_earlier_lives(visit.table, run.services.bucket, person, run.has_time):
        return
    if not person.forgotten or person.removed:
        visit.commit(drop=[chore])
    elif any(other.job in (*REMOVALS, Job.BLANK) for other in visit.chores.values()):
        visit.commit(chore.failed(clock.now()))  # Their own item stays until their chat has been cleared.
    else:
        purge.erase_person(visit.table, person)
        raise Gone
