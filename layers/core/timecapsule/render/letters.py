"""Asking for a letter's date, and confirming it. Only computed dates appear, never the writer's words."""

from collections.abc import Iterable
from datetime import tzinfo

from timecapsule.domain.capsule import Capsule
from timecapsule.domain.due import HORIZON_YEARS, Due, local_day, write_due
from timecapsule.domain.person import Person
from timecapsule.domain.reply import Reply, Rows, Tap, button, command_button, rows
from timecapsule.domain.richtext import RichText
from timecapsule.domain.when import MAX_PHRASE, Question, Reason
from timecapsule.render.dates import day_text, due_text

SPANS = {1: "1 month", 6: "6 months", 12: "1 year", 60: "5 years", 120: "10 years"}
WHEN = 'When should it return? Tap below, or type a date like "in 2 years" or "14 March 2040".'

_REASONS = {
    Reason.UNREADABLE: "I couldn't read that as a date.",
    Reason.AMBIGUOUS: "That could be read more than one way, and I never guess.",
    Reason.VAGUE: "I need one exact day, and I never guess.",
    Reason.PAST: "That date is in the past.",
    Reason.TODAY: 'That\'s today, so I need a time too, like "today at 9pm".',
    Reason.IMPOSSIBLE: "That date is impossible: it doesn't exist in the calendar.",
    Reason.TOO_FAR: f"That's too far off: my limit is {HORIZON_YEARS} years.",
    Reason.TOO_LONG: f"That's too long for a date: my limit is {MAX_PHRASE} characters.",
}


def confirmation(letter: Capsule, due: Due, person: Person) -> Reply:
    text = f"Sealed. This returns to you on {due_text(due, person.tz)}. You won't see it until then."
    if person.away_until and local_day(due, person.tz) < person.away_until:
        text += f"\n\nYou're away until {day_text(person.away_until)}, so it will wait until then."
    if not person.zone_chosen:
        text += f"\n\nI'm assuming your time zone is {person.zone}. Change it with /timezone."
    buttons = rows(
        button("Change date", Tap.CHANGE_DATE, letter.id), command_button("Delete", "delete", letter.id)
    )
    return Reply(RichText(text), buttons)


def why_asking(question: Question) -> str:
    return _REASONS[question.reason]


def date_buttons(tap: Tap, capsule_id: str, dates: Iterable[Due], zone: tzinfo) -> Rows:
    return rows(*(button(due_text(due, zone), tap, capsule_id, write_due(due)) for due in dates), width=1)


def draft_buttons(draft: Capsule, dates: Iterable[Due], zone: tzinfo) -> Rows:
    spans = (button(label, Tap.SEAL_DRAFT, draft.id, f"+{months}") for months, label in SPANS.items())
    offered = date_buttons(Tap.SEAL_DRAFT, draft.id, dates, zone)
    return offered + rows(*spans, button("Discard", Tap.DISCARD, draft.id))
