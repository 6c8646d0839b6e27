"""`timecapsule keepers`, and what `setup` and `doctor` say of them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import timedelta
from uuid import uuid4

import click

from timecapsule import clock
from timecapsule.domain import deletions
from timecapsule.domain.copies import STATE, CopyState, CopyTally
from timecapsule.domain.deletions import Deletion
from timecapsule.domain.keepers import LINK_LASTS, ROLE, Keeper, KeeperChat, KeeperLink, link_id
from timecapsule.domain.recipients import new_code
from timecapsule.storage import changes, people, runs, stack_records
from timecapsule.storage.changes import Change
from timecapsule.storage.people import Holdings
from timecapsule.storage.retry import retry_on_conflict
from timecapsule.storage.secrets import Secret
from timecapsule_cli.operator import inventory, terminal
from timecapsule_cli.operator.english import count, day_text
from timecapsule_cli.operator.failure import Command, Failure
from timecapsule_cli.operator.finding import Advice, Fault, Finding
from timecapsule_cli.operator.stack import USER_ID, Stack, find_stack, stack_options
from timecapsule_cli.operator.transfer import woken

ADD = "Run timecapsule keepers --add, and have someone you trust open the link."
SECOND = (
    "Add a second keeper, since Telegram deletes an idle account with its chats: timecapsule keepers --add"
)
_STALE = timedelta(days=2)


@click.command(cls=Command)
@click.option("--add", is_flag=True, help="Print a link that makes whoever opens it a keeper. It works once.")
@click.option("--remove", type=USER_ID, metavar="ID", help="End this keeper, and blank their copy.")
@click.option("--accept-loss", is_flag=True, help="Replace the copy although the stack has lost writings.")
@stack_options
def keepers(add: bool, remove: int | None, accept_loss: bool, yes: bool, **where: str | None) -> None:
    """List the people whose chats hold an encrypted copy of everything."""
    stack = find_stack(**where)
    if remove:
        terminal.confirm(f"End {remove} as a keeper, and blank their copy?", yes=yes)
        retry_on_conflict(lambda: _remove(stack, remove))
        terminal.say(
            f"{remove} is no longer a keeper. The next run blanks their copy, unless they block the bot."
        )
    if accept_loss:
        terminal.confirm("The keepers' copy may be the last that has what was lost. Replace it?", yes=yes)
        _accept_loss(stack)
    if add:
        terminal.say(f"This link works once, for a week: {new_link(stack)}")
    if not (add or remove or accept_loss):
        _list(stack)


def new_link(stack: Stack) -> str:
    token, code = stack.read(Secret.BOT_TOKEN), new_code()
    if not token:
        raise Failure("This stack has no bot token. Run timecapsule setup first.")
    link = stack.telegram(token).start_link(code)
    stack_records.write(stack.table, KeeperLink(link_id(code), clock.now() + LINK_LASTS))
    return link


def among(everyone: Sequence[Holdings]) -> list[int]:
    return [holdings.person.id for holdings in everyone if holdings.of(Keeper)]


def check_keepers(stack: Stack, everyone: Sequence[Holdings]) -> Iterator[Finding]:
    found, chats = among(everyone), _chats(stack)
    if not found:
        yield Fault("There is no keeper, so this AWS account holds the only copy of every letter.", ADD)
        return
    if len(found) == 1:
        yield Advice("There is one keeper, and Telegram deletes an idle account with its chats.", ADD)
    state = stack_records.read_one(stack.table, CopyState, STATE) or CopyState(STATE)
    if state.has_shrunk:
        yield Fault(
            "The stack has lost writings that nobody deleted, so the keepers' copy is not being replaced.",
            "Run timecapsule restore --keeper ID --key-file FILE. To give them up, "
            "run timecapsule keepers --accept-loss.",
        )
    for keeper, chat in ((each, chats[each]) for each in found if each in chats):
        if chat.unreachable_at:
            yield Fault(
                f"Keeper {keeper} has blocked the bot or left Telegram.", f"Have them unblock it. {ADD}"
            )
        elif not state.has_shrunk and clock.now() - (chat.checked_at or chat.joined_at) > _STALE:
            yield Fault(f"Keeper {keeper} has {_standing(chat)}.", "Fix any fault above, then read the logs.")
    if state.files_left_out or state.people_left_out:
        lacking = (
            f"{count(state.files_left_out, 'file')} and {count(state.people_left_out, 'person', 'people')}"
        )
        yield Advice(
            f"The keepers' copy lacks {lacking}: it holds 500 MB.", "Also run timecapsule backup FILE."
        )


def _list(stack: Stack) -> None:
    found, chats = among(inventory.everyone(stack.table)[0]), _chats(stack)
    for keeper in found:
        chat = chats.get(keeper)
        blocked = ", and has blocked the bot or left Telegram" if chat and chat.unreachable_at else ""
        terminal.say(f"{keeper} has {_standing(chat)}{blocked}.")
    if len(found) < 2:
        terminal.say(SECOND if found else f"There is no keeper. {ADD}")


def _chats(stack: Stack) -> dict[int, KeeperChat]:
    return {int(chat.id): chat for chat in stack_records.read_all(stack.table, KeeperChat)}


def _standing(chat: KeeperChat | None) -> str:
    return f"the copy of {day_text(chat.checked_at.date())}" if chat and chat.checked_at else "no copy yet"


def _remove(stack: Stack, person_id: int) -> None:
    person = people.read_person(stack.table, person_id)
    role = people.read_one(stack.table, person, Keeper, ROLE) if person else None
    if not (person and role):
        raise Failure(f"{person_id} is not a keeper. timecapsule keepers lists them.")
    changes.commit(
        stack.table, woken(person), Change(put=[Deletion(*deletions.of_keeper(role))], drop=[role])
    )


def _accept_loss(stack: Stack) -> None:
    table, now = stack.table, clock.now()
    lease = runs.take_lease(table, uuid4().hex, now=now, until=now + timedelta(minutes=1))
    if lease is None:
        raise Failure("A run is at work. Run this again in a few minutes.")
    try:
        stack_records.write(table, drop=stack_records.read_all(table, CopyTally))
        if state := stack_records.read_one(table, CopyState, STATE):
            stack_records.write(table, replace(state, retry_at=None))
    finally:
        runs.release_lease(table, lease, lease.log)
    terminal.say("The next run replaces the copy with what the stack holds now.")
