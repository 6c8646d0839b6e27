"""The one reminder of something unfinished, or of this year's interview; and the evening question.

A nudge is recorded before it is sent, unlike a capsule: a crash had better drop one than repeat it.
"""

from collections.abc import Callable
from dataclasses import replace
from datetime import timedelta

from timecapsule import clock
from timecapsule.delivery.visit import Visit
from timecapsule.domain.capsule import Capsule, Kind
from timecapsule.domain.chore import Chore
from timecapsule.domain.daily import DAYS_BEFORE_STOPPING
from timecapsule.domain.recipients import next_birthday
from timecapsule.domain.reply import Tap
from timecapsule.messages import delivery as says
from timecapsule.messages import diary, family
from timecapsule.messages.dates import day_text, time_text
from timecapsule.messages.wording import Text
from timecapsule.render.replies import Choice, button, command_button, rows
from timecapsule.telegram.errors import TelegramError

_THIS_YEARS = timedelta(days=60)  # An interview begun this recently needs no reminder of another.


def about_unfinished(visit: Visit, capsule: Capsule) -> None:
    def owe_again() -> None:
        if current := visit.capsules.get(capsule.id):
            visit.commit(replace(current, nudged=False, nudged_at=None))

    person = visit.person.with_parts(conversation=visit.person.conversation.daily_closed())
    visit.commit(replace(capsule, nudged=True, nudged_at=clock.now()), person=person)
    text = says.NUDGE_DRAFT if capsule.is_draft else says.NUDGE_INTERVIEW
    _send(visit, text, button(says.CARRY_ON, Tap.RESUME, capsule.id), owe_again)


def invite_to_interview(visit: Visit, chore: Chore) -> None:
    visit.commit(drop=[chore])
    others = (capsule for capsule in visit.all_undelivered() if capsule.kind is Kind.INTERVIEW)
    if not any(chore.at - interview.touched_at < _THIS_YEARS for interview in others):
        start = command_button(says.START_INTERVIEW, "interview")
        _send(visit, says.NUDGE_NEW_INTERVIEW, start, lambda: visit.commit(chore))


def before_birthday(visit: Visit, chore: Chore) -> None:
    recipient = visit.holdings.recipients[chore.recipient or ""]
    assert recipient.birthday
    day = next_birthday(recipient.birthday, visit.person.settings.day_at(clock.now()))

    def owe_again() -> None:
        if (current := visit.holdings.recipients.get(recipient.id)) and current.nudge_after:
            visit.commit(replace(current, nudge_after=recipient.nudge_after), drop=[current])

    visit.commit(replace(recipient, nudge_after=day), drop=[recipient])
    write = button(family.WRITE_TO(name=recipient.name), Tap.WRITE_TO, recipient.id)
    _send(visit, family.BIRTHDAY_SOON(name=recipient.name, day=day_text(day)), write, owe_again)


def ask_about_today(visit: Visit, _: Chore) -> None:
    """One that fails is not owed again, since tomorrow brings another."""
    person, hour = visit.person, visit.person.settings.daily
    assert hour
    if person.conversation.unanswered_days >= DAYS_BEFORE_STOPPING:
        visit.commit(person=person.with_parts(settings=replace(person.settings, daily=None)))
        _send(visit, diary.DAILY_STOPPED, command_button(diary.ASK_AGAIN, "daily", time_text(hour)))
    else:
        visit.commit(person=person.with_parts(conversation=person.conversation.asked_daily(clock.now())))
        _send(visit, diary.DAILY_QUESTION, button(diary.STOP_ASKING, Tap.STOP_DAILY))


def _send(visit: Visit, text: Text, choice: Choice, owe_again: Callable[[], None] = lambda: None) -> None:
    try:
        visit.say(text, rows(choice))
    except TelegramError:
        visit.with_retries(owe_again)
        raise
    if visit.person.delivery != visit.person.delivery.reached():
        visit.commit(delivery=visit.person.delivery.reached())
