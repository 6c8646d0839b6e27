"""The list of sealed capsules: ids, kinds and dates, and never content."""

from timecapsule.chat.refusal import Refusal
from timecapsule.chat.sharing import writers
from timecapsule.chat.turn import Turn
from timecapsule.domain.capsule import Capsule, Kind, Status
from timecapsule.domain.due import Instant, local_day
from timecapsule.domain.person import Person
from timecapsule.domain.reply import Tap
from timecapsule.domain.richtext import styled
from timecapsule.domain.schedule import capsule_timing
from timecapsule.messages import managing as says
from timecapsule.messages import others
from timecapsule.messages.dates import TODAY, between_days, between_moments, day_text, due_text
from timecapsule.messages.delivery import OPEN, STOP_REPEATING
from timecapsule.messages.family import CHANGE_RECIPIENT
from timecapsule.messages.guide import EXAMPLE
from timecapsule.messages.wording import Text, Wording, details, in_style, lines, paragraphs, sentences
from timecapsule.messages.writing import DELETE, NAME_IT
from timecapsule.render.pages import PAGE, page_of
from timecapsule.render.replies import Rows, button, command_button, label_of, other_party, rows
from timecapsule.storage import pointers


def list_sealed(turn: Turn, page_wanted: str) -> None:
    counts = turn.records.counts()
    page = page_of(counts.sealed, "list", page_wanted)
    sealed = soonest_first(turn, page.skipped)
    unfinished = [] if page.number > 1 else _unfinished(turn)
    drafts = [capsule for capsule in unfinished if capsule.is_draft]
    knocked = [letter for letter in turn.others.incoming() if letter.awaits_opening][:PAGE]
    example = others.GUEST if turn.is_guest else lines(says.SEAL_ONE, in_style("code", EXAMPLE))
    text = paragraphs(
        sentences(_totals(counts), page.note),
        *(_line(turn, capsule) for capsule in sealed),
        *(says.UNFINISHED_DRAFT(id=styled(d.id, "code"), day=day_text(d.written_on)) for d in drafts),
        says.UNFINISHED_INTERVIEW if len(drafts) < len(unfinished) else None,
        writers.about_each(turn, others.COME_BY_THEMSELVES),
        *(others.WAITS_FOR_YOU(signature=letter.signed) for letter in knocked),
        says.TAP_ONE if sealed else example,
    )
    taps = [button(_button_text(turn, capsule), Tap.VIEW, capsule.id) for capsule in sealed]
    taps += (button(says.DRAFT_BUTTON(id=d.id, day=day_text(d.written_on)), Tap.RESUME, d.id) for d in drafts)
    taps += (button(others.OPEN_FROM(signature=letter.signed), Tap.OPEN, letter.id) for letter in knocked)
    turn.say(text, rows(*taps, width=1) + page.buttons)


def press_view(turn: Turn, capsule_id: str) -> None:
    capsule = waiting(turn, capsule_id)
    offers = [
        (capsule.awaits_opening and not capsule.to, button(OPEN, Tap.OPEN, capsule.id)),
        (True, button(NAME_IT, Tap.LABEL, capsule.id)),
        (
            capsule.kind is Kind.LETTER and not capsule.repeats,
            button(says.ADD_POSTSCRIPT, Tap.POSTSCRIPT, capsule.id),
        ),
        (
            capsule.kind is Kind.LETTER and not (capsule.repeats or turn.is_guest),
            button(CHANGE_RECIPIENT, Tap.ADDRESS, capsule.id),
        ),
        (True, command_button(says.POSTPONE, "postpone", capsule.id)),
        (capsule.yearly is not None, button(STOP_REPEATING, Tap.STOP_REPEATING, capsule.id)),
        (True, command_button(DELETE, "delete", capsule.id)),
    ]
    buttons = rows(*(choice for applies, choice in offers if applies), width=2)
    turn.say(paragraphs(_line(turn, capsule), says.WHAT_WITH_IT), buttons)


def no_peeking(turn: Turn, capsule: Capsule | None = None) -> None:
    text = says.NO_PEEKING if capsule else says.NO_PEEKING_AT_NEXT
    capsule = capsule or next(iter(soonest_first(turn)), None)
    if capsule and capsule.awaits_opening and not capsule.to:
        press_view(turn, capsule.id)
    elif capsule and capsule.due:
        turn.say(
            (others.NO_PEEKING if capsule.to else text)(
                due=due_text(capsule.due, turn.settings.tz), name=capsule.to_name
            )
        )
    else:
        turn.say(says.NOTHING_SEALED)


def waiting(turn: Turn, capsule_id: str) -> Capsule:
    """The capsule, if it can still be changed."""
    capsule = turn.records.capsule(capsule_id)
    if capsule is None or capsule.status not in (Status.SEALED, Status.DELIVERED):
        raise Refusal(says.NO_SUCH_CAPSULE)
    if capsule.status is Status.DELIVERED:
        raise Refusal(
            others.HANDED_OVER(name=capsule.to_name) if capsule.to else says.ALREADY_BACK(id=capsule.id)
        )
    if not capsule.is_waiting:
        raise Refusal(says.ALREADY_GOING)
    return capsule


def soonest_first(turn: Turn, skip: int = 0) -> list[Capsule]:
    """A page of them. Pointers know nothing of the person's hour and zone, so it is sorted again."""
    sealed = turn.records.find(pointers.WAITING, PAGE, skip=skip)
    return sorted(
        sealed, key=lambda capsule: (capsule_timing(capsule, turn.settings).earliest, capsule.written_at)
    )


def choices(turn: Turn, command: str) -> Rows:
    return rows(*(command_button(_button_text(turn, c), command, c.id) for c in soonest_first(turn)), width=1)


def read_id(word: str) -> str:
    """Whatever was typed, cut to a length that is safe to look up."""
    return word.strip("#<>.,!?;: ").lower()[:20]


def _unfinished(turn: Turn) -> list[Capsule]:
    found = (
        capsule for capsule in turn.records.find(pointers.UNFINISHED) if capsule.status is Status.UNFINISHED
    )
    return sorted(found, key=lambda capsule: capsule.touched_at, reverse=True)[: 2 * PAGE]


def _totals(counts: Person) -> Text:
    interviews = counts.sealed_interviews
    return says.TOTALS(
        letters=says.SEALED_LETTERS(count=counts.sealed - interviews),
        interviews=says.INTERVIEWS(count=interviews),
    )


def _line(turn: Turn, capsule: Capsule) -> Wording:
    assert capsule.due
    today, day = turn.settings.day_at(turn.now), local_day(capsule.due, turn.settings.tz)
    if capsule.claim:
        remains = says.ON_ITS_WAY
    elif capsule.awaits_opening and not capsule.to:
        remains = says.WAITING_FOR_YOU
    elif day > today:
        remains = between_days(today, day).ahead
    elif isinstance(capsule.due, Instant) and capsule.due.at > turn.now:
        remains = between_moments(turn.now, capsule.due.at).ahead
    else:
        remains = TODAY if day == today else says.WAITING_TO_GO
    line = says.SEALED_LINE(
        id=styled(capsule.id, "code"),
        kind=says.KINDS[capsule.kind],
        written=day_text(capsule.written_on),
        due=day_text(day),
        remains=remains,
    )
    return details(
        line,
        other_party(capsule),
        says.YEARLY if capsule.yearly else says.AGAIN if capsule.repeats else None,
        label_of(capsule),
    )


def _button_text(turn: Turn, capsule: Capsule) -> Wording:
    assert capsule.due
    day = day_text(local_day(capsule.due, turn.settings.tz))
    return details(says.ID_AND_DAY(id=capsule.id, day=day), other_party(capsule), label_of(capsule))
