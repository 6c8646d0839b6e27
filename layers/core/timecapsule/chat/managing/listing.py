"""The list of sealed capsules: kinds, dates and names, and never content."""

from datetime import date

from timecapsule.chat.refusal import Refusal
from timecapsule.chat.sharing import writers
from timecapsule.chat.turn import Turn
from timecapsule.domain.capsule import Capsule, Kind, Status
from timecapsule.domain.due import Instant, local_day
from timecapsule.domain.person import Person
from timecapsule.domain.reply import Tap
from timecapsule.domain.richtext import RichText, styled
from timecapsule.domain.schedule import capsule_timing
from timecapsule.messages import managing as says
from timecapsule.messages import others
from timecapsule.messages.dates import TODAY, between_days, between_moments, day_text, due_text
from timecapsule.messages.delivery import OPEN, STOP_REPEATING
from timecapsule.messages.family import CHANGE_RECIPIENT
from timecapsule.messages.guide import WRITE_A_LETTER
from timecapsule.messages.wording import Text, Wording, details, paragraphs, sentences
from timecapsule.messages.writing import DELETE, NAME_IT
from timecapsule.render.pages import PAGE, page_of
from timecapsule.render.replies import Choice, Rows, button, command_button, label_of, other_party, rows
from timecapsule.storage import pointers


def list_sealed(turn: Turn, page_wanted: str) -> None:
    counts = turn.records.counts()
    page = page_of(counts.sealed, "list", page_wanted)
    sealed = soonest_first(turn, page.skipped)
    unfinished = [] if page.number > 1 else _unfinished(turn)
    drafts = [capsule for capsule in unfinished if capsule.is_draft]
    knocked = [letter for letter in turn.others.incoming() if letter.awaits_opening][:PAGE]
    awaited = writers.about_each(turn, others.COME_BY_THEMSELVES)
    has_interview = len(drafts) < len(unfinished)
    text = paragraphs(
        sentences(_totals(counts), page.note) if counts.sealed or not awaited else None,
        *(_line(turn, capsule) for capsule in sealed),
        *(says.UNFINISHED_DRAFT(day=day_text(draft.written_on)) for draft in drafts),
        says.UNFINISHED_INTERVIEW if has_interview else None,
        awaited,
        *(others.WAITS_FOR_YOU(signature=letter.signed) for letter in knocked),
        others.GUEST if turn.is_guest and not sealed else None,
    )
    taps = [view_button(turn, capsule) for capsule in sealed]
    taps += (button(says.DRAFT_BUTTON(day=day_text(d.written_on)), Tap.RESUME, d.id) for d in drafts)
    taps += [command_button(says.FINISH_INTERVIEW, "interview")] if has_interview else []
    taps += (button(others.OPEN_FROM(signature=letter.signed), Tap.OPEN, letter.id) for letter in knocked)
    taps += [] if taps or turn.is_guest else [button(WRITE_A_LETTER, Tap.NEW_DRAFT)]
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
    turn.say(details(_line(turn, capsule), styled(capsule.id, "code")), buttons)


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
        raise Refusal(others.HANDED_OVER(name=capsule.to_name) if capsule.to else says.ALREADY_BACK)
    if not capsule.is_waiting:
        raise Refusal(says.ALREADY_GOING)
    return capsule


def soonest_first(turn: Turn, skip: int = 0) -> list[Capsule]:
    """A page of them. Pointers know nothing of the person's hour and zone, so it is sorted again."""
    sealed = turn.records.find(pointers.WAITING, PAGE, skip=skip)
    return sorted(
        sealed, key=lambda capsule: (capsule_timing(capsule, turn.settings).earliest, capsule.written_at)
    )


def view_button(turn: Turn, capsule: Capsule) -> Choice:
    return button(_button_text(turn, capsule), Tap.VIEW, capsule.id)


def whose(capsule: Capsule) -> Text | None:
    """For beside a question whose answer cannot be taken back."""
    return others.DRAFT_IS_FOR(name=capsule.to_name) if capsule.to else None


def choices(turn: Turn, command: str) -> Rows:
    return rows(*(command_button(_button_text(turn, c), command, c.id) for c in soonest_first(turn)), width=1)


def button_text(capsule: Capsule, day: date) -> Wording:
    """There is room for a day and one name."""
    name = capsule.label or capsule.to_name or capsule.signed
    return details(day_text(day), RichText(name) if name else None)


def read_id(word: str) -> str:
    """Whatever was typed, cut to a length that is safe to look up."""
    return word.strip("#<>.,!?;: ").lower()[:20]


def _unfinished(turn: Turn) -> list[Capsule]:
    found = (
        capsule for capsule in turn.records.find(pointers.UNFINISHED) if capsule.status is Status.UNFINISHED
    )
    return sorted(found, key=lambda capsule: capsule.touched_at, reverse=True)[: 2 * PAGE]


def _totals(counts: Person) -> Text:
    interviews, letters = counts.sealed_interviews, counts.sealed - counts.sealed_interviews
    of_letters, of_interviews = says.SEALED_LETTERS(count=letters), says.INTERVIEWS(count=interviews)
    if letters and interviews:
        return says.TOTALS(letters=of_letters, interviews=of_interviews)
    return (
        says.ONE_TOTAL(total=of_letters if letters else of_interviews) if counts.sealed else says.NONE_SEALED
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
    return button_text(capsule, local_day(capsule.due, turn.settings.tz))
