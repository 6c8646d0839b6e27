"""What time does to drafts, interviews and loose albums."""

from timecapsule import clock
from timecapsule.delivery.visit import Visit
from timecapsule.domain import lifecycle
from timecapsule.domain.agenda import leaving_chat
from timecapsule.domain.capsule import Capsule
from timecapsule.domain.chore import Chore
from timecapsule.domain.jobs import Job
from timecapsule.domain.person import Person
from timecapsule.storage.formats import Unreadable


def clear_draft(visit: Visit, draft: Capsule) -> None:
    if not visit.run.keyring.public_keys.issuperset(draft.sealed_to):
        raise Unreadable(draft.id)  # The chat may hold the only copy that anyone can read.
    now = clock.now()
    leaving = leaving_chat(draft, now)
    visit.commit(draft.out_of_chat(leaving), Chore(f"clear-{leaving[0].id}", Job.REMOVE, now, leaving))


def expire(visit: Visit, capsule: Capsule) -> None:
    """A loose album that nobody asked to keep, or a draft or interview with nothing in it."""
    purge = Chore(f"expire-{capsule.id}", Job.PURGE, clock.now(), capsule.pieces)
    visit.commit(purge, drop=[capsule], person=_done_with(visit.person, capsule))


def seal_idle(visit: Visit, capsule: Capsule) -> None:
    sealed = lifecycle.seal_as_it_stands(capsule, visit.person.settings)
    visit.commit(sealed, person=_done_with(visit.person, capsule))


def _done_with(person: Person, capsule: Capsule) -> Person:
    return person.with_parts(conversation=person.conversation.done_with(capsule.id))
