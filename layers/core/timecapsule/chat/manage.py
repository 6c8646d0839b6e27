"""The list of sealed capsules, and deleting from it. None of this can show content."""

from dataclasses import replace

from timecapsule.chat import diary, unfinished
from timecapsule.chat.turn import Refusal, Stale, Turn
from timecapsule.domain.capsule import Capsule, Status
from timecapsule.domain.due import local_day
from timecapsule.domain.ids import ENTRY_ID_LENGTH
from timecapsule.domain.reply import Rows, Tap, button, command_button, rows
from timecapsule.domain.richtext import RichText, join
from timecapsule.domain.schedule import timing_of
from timecapsule.render.dates import day_text, due_text
from timecapsule.render.guide import EXAMPLE
from timecapsule.render.listing import PAGE, page_of, sealed_line, totals


def list_sealed(turn: Turn, page: str) -> None:
    sealed = soonest_first(turn)
    shown, which, turns = page_of(sealed, "list", page)
    blocks: list[RichText | str] = [totals(sealed) + which]
    blocks += (sealed_line(capsule, turn.now, turn.person.tz) for capsule in shown)
    blocks += (unfinished.describe(c) for c in turn.capsules() if c.status is Status.UNFINISHED)
    blocks.append("Tap one to postpone or delete it." if sealed else join(["Seal one like this:\n", EXAMPLE]))
    taps = (button(_label(turn, capsule), Tap.VIEW, capsule.id) for capsule in shown)
    turn.say(join(blocks, "\n\n"), rows(*taps, width=1) + turns)


def press_view(turn: Turn, capsule_id: str) -> None:
    capsule = waiting(turn, capsule_id)
    buttons = [
        command_button("Postpone", "postpone", capsule.id),
        command_button("Delete", "delete", capsule.id),
    ]
    turn.say(
        join([sealed_line(capsule, turn.now, turn.person.tz), "\n\nWhat shall I do with it?"]), rows(*buttons)
    )


def no_peeking(turn: Turn, capsule: Capsule | None = None) -> None:
    which = "It" if capsule else "The next one"
    capsule = capsule or next(iter(soonest_first(turn)), None)
    if capsule is None or capsule.due is None:
        turn.say("Nothing is sealed just now. /opened lists what has already come back.")
        return
    turn.say(
        f"No peeking! {which} returns to you on {due_text(capsule.due, turn.person.tz)}, and it will be "
        "worth the wait. /opened lists what has already come back."
    )


def delete(turn: Turn, argument: str) -> None:
    name = read_id(argument)
    if not name:
        turn.expect("delete")
        turn.say("Which one? Tap it, or send the id of a capsule or diary entry.", choices(turn, "delete"))
        return
    if len(name) == ENTRY_ID_LENGTH:
        entry = diary.entry_with_id(turn, name)
        if entry is None:
            raise Refusal("I have no diary entry with that id. /recall shows the id of each entry it finds.")
        _confirm(turn, f"Delete your diary entry of {day_text(entry.written_on)}?", entry.message)
        return
    capsule = waiting(turn, name)
    _confirm(turn, f"Destroy your {capsule.kind} of {day_text(capsule.written_on)}, unread?", capsule.id)


def press_delete(turn: Turn, name: str, asked_at: str) -> None:
    unfinished.check_recent(turn, asked_at)
    turn.person = replace(turn.person, cleared_at=turn.now)
    if entry := diary.entry_for(turn, name):
        turn.drop(entry)
        turn.say("Deleted from your diary. The message itself is still here, if you'd like to remove it too.")
        return
    if turn.capsule(name) is None:
        raise Stale
    capsule = waiting(turn, name)
    turn.drop(capsule)
    turn.purge(capsule.pieces)
    turn.person = replace(turn.person, sealed=max(0, turn.person.sealed - 1))
    turn.say("Deleted, unread. /list shows what's still waiting.")


def waiting(turn: Turn, capsule_id: str) -> Capsule:
    capsule = turn.capsule(capsule_id)
    if capsule is None or capsule.status not in (Status.SEALED, Status.DELIVERED):
        raise Refusal("I can't find a sealed capsule with that id. /list shows them all.")
    if capsule.status is Status.DELIVERED:
        raise Refusal(f"That one has already come back to you. /open {capsule.id} shows it again.")
    if not capsule.is_waiting:
        raise Refusal("That one is already on its way to you, so it's too late to change it.")
    return capsule


def soonest_first(turn: Turn) -> list[Capsule]:
    sealed = ((c, c.due) for c in turn.capsules() if c.status is Status.SEALED and c.due)
    return [
        c
        for c, _ in sorted(
            sealed, key=lambda pair: (timing_of(pair[1], turn.person).earliest, pair[0].written_at)
        )
    ]


def choices(turn: Turn, command: str) -> Rows:
    return rows(
        *(command_button(_label(turn, c), command, c.id) for c in soonest_first(turn)[:PAGE]), width=1
    )


def read_id(word: str) -> str:
    """Whatever was typed, cut to a length that is safe to look up."""
    return word.strip("#<>.,!?;: ").lower()[:20]


def _label(turn: Turn, capsule: Capsule) -> str:
    assert capsule.due
    return f"{capsule.id} · {day_text(local_day(capsule.due, turn.person.tz))}"


def _confirm(turn: Turn, question: str, name: str) -> None:
    yes = button("Yes, delete", Tap.DELETE_SURELY, name, int(turn.now.timestamp()))
    turn.say(f"{question} This can't be undone.", rows(yes, button("Keep it", Tap.KEEP)))
