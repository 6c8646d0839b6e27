"""What time does to drafts, interviews and unclaimed albums."""

from dataclasses import replace

from timecapsule import clock
from timecapsule.delivery.visit import Visit
from timecapsule.domain.agenda import abandoned_due, leaving_chat
from timecapsule.domain.capsule import Capsule, Status
from timecapsule.domain.chore import Chore, Job
from timecapsule.render.notices import nudge_for


def clear_draft(visit: Visit, draft: Capsule) -> None:
    now = clock.now()
    leaving = leaving_chat(draft, now)
    visit.commit(draft.out_of_chat(leaving), Chore(f"clear-{leaving[0].id}", Job.REMOVE, now, leaving))


def expire(visit: Visit, capsule: Capsule) -> None:
    """An album that nothing claimed, or a draft or interview with nothing in it."""
    visit.person = visit.person.without(capsule.id)
    visit.commit(Chore(f"expire-{capsule.id}", Job.PURGE, clock.now(), capsule.pieces), drop=[capsule])


def close_interview(visit: Visit, interview: Capsule) -> None:
    due = abandoned_due(interview, visit.person)
    visit.person = visit.person.without(interview.id)
    visit.commit(replace(interview, status=Status.SEALED, due=due, progress=None))


def nudge(visit: Visit, capsule: Capsule) -> None:
    visit.commit()  # Fails if they have finished it since it was read.
    visit.sender.reply(nudge_for(capsule))

    def record() -> None:
        visit.reached()
        if (current := visit.capsules.get(capsule.id)) and current.touched_at == capsule.touched_at:
            visit.commit(replace(current, nudged=True))

    visit.insist(record)
