"""Announcing capsules that are due, without their content."""

from timecapsule import clock
from timecapsule.delivery.visit import Visit
from timecapsule.domain import lifecycle
from timecapsule.domain.agenda import ready_tasks
from timecapsule.domain.capsule import Capsule
from timecapsule.domain.jobs import Step
from timecapsule.domain.reply import Tap
from timecapsule.messages import delivery as says
from timecapsule.messages.dates import day_text
from timecapsule.messages.managing import KINDS
from timecapsule.messages.wording import Wording, details, lines, paragraphs
from timecapsule.render.replies import button, label_of, other_party, rows

_IN_ONE_KNOCK = 20


def knock(visit: Visit, first: Capsule) -> None:
    """One message for all that are ready together, or that were announced together before."""
    now, after_absence = clock.now(), not visit.person.settings.knock
    ready = (
        task.subject for task in ready_tasks(visit.person, visit.subjects, now) if task.step is Step.KNOCK
    )
    together = [c for c in ready if isinstance(c, Capsule) and _batch(c) == _batch(first)][:_IN_ONE_KNOCK]
    batch = _batch(first) or f"{first.id}{now:%y%j}"  # A yearly letter's next knock is another batch.
    capsules = [lifecycle.begin_knocking(capsule, batch, after_absence=after_absence) for capsule in together]
    visit.commit(*capsules)
    title = says.KNOCK_AFTER_ABSENCE if after_absence else says.KNOCK
    text = paragraphs(
        title(count=len(capsules)), lines(*map(_line, capsules)), says.ONE_AT_A_TIME if capsules[1:] else None
    )
    visit.say(text, rows(button(says.OPEN, Tap.OPEN, batch), button(says.NOT_TODAY, Tap.NOT_TODAY, batch)))

    def record() -> None:
        today = visit.person.settings.day_at(now)
        announced = {capsule.id: capsule.knock for capsule in capsules}
        unanswered = (c for c in visit.capsules.values() if c.id in announced and c.knock == announced[c.id])
        knocked = [lifecycle.record_knock(capsule, today) for capsule in unanswered]
        visit.commit(*knocked, delivery=visit.person.delivery.reached())

    visit.with_retries(record)
    visit.knocked += len(capsules)


def _batch(capsule: Capsule) -> str | None:
    return capsule.knock.batch if capsule.knock else None


def _line(capsule: Capsule) -> Wording:
    line = says.KNOCK_LINE(kind=KINDS[capsule.kind], written=day_text(capsule.written_on))
    return details(line, other_party(capsule), label_of(capsule))
