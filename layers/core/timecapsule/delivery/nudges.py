"""The one reminder of something unfinished, or of this year's interview.

A nudge is recorded before it is sent, unlike a capsule: a crash had better drop one than repeat it.
"""

from collections.abc import Callable
from dataclasses import replace
from datetime import timedelta

from timecapsule.delivery.visit import Visit
from timecapsule.domain.capsule import Capsule, Kind
from timecapsule.domain.chore import Chore
from timecapsule.domain.reply import Tap
from timecapsule.messages import delivery as says
from timecapsule.messages.wording import Text
from timecapsule.render.replies import Choice, button, command_button, rows
from timecapsule.telegram.errors import TelegramError

_THIS_YEARS = timedelta(days=60)  # An interview begun this recently needs no reminder of another.


def nudge(visit: Visit, subject: Capsule | Chore) -> None:
    if isinstance(subject, Capsule):
        _about_unfinished(visit, subject)
    else:
        _about_new_interview(visit, subject)


def _about_unfinished(visit: Visit, capsule: Capsule) -> None:
    def owe_again() -> None:
        if current := visit.capsules.get(capsule.id):
            visit.commit(replace(current, nudged=False))

    visit.commit(replace(capsule, nudged=True))
    text = says.NUDGE_DRAFT if capsule.is_draft else says.NUDGE_INTERVIEW
    _send(visit, text, button(says.CARRY_ON, Tap.RESUME, capsule.id), owe_again)


def _about_new_interview(visit: Visit, chore: Chore) -> None:
    visit.commit(drop=[chore])
    others = (c for c in visit.capsules.values() if c.kind is Kind.INTERVIEW and c.delivered_on is None)
    if not any(chore.at - interview.touched_at < _THIS_YEARS for interview in others):
        start = command_button(says.START_INTERVIEW, "interview")
        _send(visit, says.NUDGE_NEW_INTERVIEW, start, lambda: visit.commit(chore))


def _send(visit: Visit, text: Text, choice: Choice, owe_again: Callable[[], None]) -> None:
    try:
        visit.say(text, rows(choice))
    except TelegramError:
        visit.with_retries(owe_again)
        raise
    if visit.person.delivery != visit.person.delivery.reached():
        visit.commit(delivery=visit.person.delivery.reached())
