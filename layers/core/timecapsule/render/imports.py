"""What an export holds, or why it is refused, for the chat and for the operator alike."""

from collections.abc import Iterable

from timecapsule.domain.imports import App, ImportProblem, Omission, Omitted, Tally, Unimportable
from timecapsule.domain.reply import Tap
from timecapsule.domain.richtext import RichText, styled
from timecapsule.messages import importing as says
from timecapsule.messages.dates import day_text
from timecapsule.messages.wording import Wording, details, lines, paragraphs, sentences
from timecapsule.render.replies import Rows, button, rows

_OPERATOR_CAN_PASS = (
    ImportProblem.TOO_BIG_UNPACKED,
    ImportProblem.TOO_MANY_ENTRIES,
    ImportProblem.TOO_MANY_FILES,
    ImportProblem.TOO_MANY_RECORDS,
)


def findings(apps: Iterable[App], tally: Tally) -> Wording:
    omitted = (each for reason in Omission if (each := tally.omitted_for(reason)).count)
    return paragraphs(
        lines(
            sentences(_found(tally), says.WITH_FILES(count=tally.files) if tally.files else None),
            sentences(*(says.APPS[app] for app in apps)),
        ),
        lines(says.LEAVING_OUT, *map(_omitted, omitted)) if tally.omitted else None,
    )


def no_room(tally: Tally, stored_bytes: int, megabytes: int) -> Wording | None:
    free = max(0, megabytes * 2**20 - stored_bytes)
    if tally.size <= free:
        return None
    return says.NO_ROOM(needed=-(-tally.size // 2**20), free=free // 2**20, megabytes=megabytes)


def refusal_of(refusal: Unimportable, person_id: int | None = None) -> Wording:
    """With `person_id`, a file past a limit gets the operator's command for it."""
    cause = says.PROBLEMS[refusal.problem](
        file=refusal.file, line=refusal.line, limit=refusal.limit, megabytes=refusal.limit // 2**20
    )
    if refusal.problem in (ImportProblem.UNKNOWN, ImportProblem.CHAT_LOG):
        return paragraphs(cause, says.FORMATS)
    if person_id and refusal.problem in _OPERATOR_CAN_PASS:
        return sentences(cause, says.IN_PARTS(command=operator_command(person_id)))
    return cause


def operator_command(person_id: int) -> RichText:
    return styled(f"timecapsule import FILE --person {person_id}", "code")


def _found(tally: Tally) -> Wording:
    if tally.first_day is None or tally.last_day is None:
        return says.NOTHING_NEW
    if tally.first_day == tally.last_day:
        return says.FOUND_ON_ONE_DAY(count=tally.entries, day=day_text(tally.first_day))
    return says.FOUND(count=tally.entries, first=day_text(tally.first_day), last=day_text(tally.last_day))


def _omitted(omitted: Omitted) -> Wording:
    examples = (styled(name, "code") for name in omitted.examples)
    return details(says.OMISSIONS[omitted.reason](count=omitted.count), *examples)


def undo_button(import_id: str) -> Rows:
    return rows(button(says.UNDO, Tap.UNDO_IMPORT, import_id))
