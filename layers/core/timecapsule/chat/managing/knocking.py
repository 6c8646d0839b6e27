"""Having the bot knock first, and answering a knock."""

from dataclasses import replace

from dateutil.relativedelta import relativedelta

from timecapsule.chat.refusal import Refusal, Stale
from timecapsule.chat.turn import Turn
from timecapsule.domain import lifecycle
from timecapsule.domain.capsule import Capsule
from timecapsule.domain.prompt import Awaited
from timecapsule.domain.reply import Tap
from timecapsule.language.commands import Keyword
from timecapsule.messages import managing as says
from timecapsule.messages.dates import weekday_text
from timecapsule.render.replies import button, command_button, rows
from timecapsule.storage import pointers

_LATER = {
    "day": (says.TOMORROW, relativedelta(days=1)),
    "week": (says.IN_A_WEEK, relativedelta(weeks=1)),
    "month": (says.IN_A_MONTH, relativedelta(months=1)),
}


def knock_command(turn: Turn, argument: str) -> None:
    keyword = turn.keyword(argument)
    if keyword in (Keyword.ON, Keyword.OFF):
        turn.change_settings(replace(turn.settings, knock=keyword is Keyword.ON))
    elif not argument.strip():
        turn.expect(Awaited.KNOCK)
    if turn.settings.knock:
        turn.say(says.KNOCK_IS_ON, rows(command_button(says.KNOCK_TURN_OFF, "knock", "off")))
    else:
        turn.say(says.KNOCK_IS_OFF, rows(command_button(says.KNOCK_TURN_ON, "knock", "on")))


def press_open(turn: Turn, name: str) -> None:
    """Only a run can unseal, so one is asked for at once."""
    for capsule in _knocked(turn, name):
        _save(turn, lifecycle.ask_to_open(capsule, turn.now))
    turn.wants_a_run = True
    turn.say(says.OPENING)


def press_not_today(turn: Turn, name: str) -> None:
    _knocked(turn, name)
    turn.say(
        says.WHEN_TO_KNOCK,
        rows(*(button(label, Tap.KNOCK_AGAIN, name, key) for key, (label, _) in _LATER.items())),
    )


def press_knock_again(turn: Turn, name: str, wait: str) -> None:
    if wait not in _LATER:
        raise Stale
    day = turn.today + _LATER[wait][1]
    for capsule in _knocked(turn, name):
        _save(turn, lifecycle.put_off_opening(capsule, day))
    turn.say(says.WILL_KNOCK(day=weekday_text(day)))


def _save(turn: Turn, capsule: Capsule) -> None:
    if capsule.signed and not capsule.repeats:
        turn.others.save_incoming(capsule)
        turn.person = turn.person.woken(turn.now)
    else:
        turn.save(capsule)


def _knocked(turn: Turn, name: str) -> list[Capsule]:
    """`name` is one capsule's id, or that of a batch that was announced together."""
    theirs = [
        *(c for c in turn.records.find(pointers.current(turn.now)) if not c.to),
        *turn.others.incoming(),
    ]
    found = [c for c in theirs if c.awaits_opening and c.knock and name in (c.id, c.knock.batch)]
    if not found:
        raise Refusal(says.NOTHING_TO_OPEN)
    return found
