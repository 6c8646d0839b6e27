"""`timecapsule move`.

Each capsule leaves OLD and reaches NEW in one transaction. So wherever a move stops, exactly one of
them has it, and it is delivered once.
"""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import islice

import click

from timecapsule import clock
from timecapsule.domain.capsule import Capsule, Status
from timecapsule.domain.chore import Chore, Job
from timecapsule.domain.memories import Entry
from timecapsule.domain.person import Person
from timecapsule.render.dates import count
from timecapsule.storage import items, people, purge, runs
from timecapsule.storage.items import HEAD, Record, Unreadable
from timecapsule.storage.secrets import Secret
from timecapsule.storage.table import Table
from timecapsule.telegram.errors import TelegramError
from timecapsule.telegram.sender import Sender
from timecapsule_cli.operator import arrival, holdings, terminal
from timecapsule_cli.operator.arrival import woken
from timecapsule_cli.operator.chats import REMOVALS, settings_of
from timecapsule_cli.operator.failure import Command, Failure
from timecapsule_cli.operator.holdings import Holder
from timecapsule_cli.operator.retry import until_unopposed
from timecapsule_cli.operator.stack import Stack, find_stack, stack_options

_USER_ID = click.IntRange(1, 2**52)


@click.command(cls=Command)
@click.argument("old", type=_USER_ID)
@click.argument("new", type=_USER_ID)
@stack_options
def move(old: int, new: int, yes: bool, **where: str | None) -> None:
    """Hand all that Telegram id OLD has to id NEW. If it is interrupted, run it again."""
    if old == new:
        raise Failure("OLD and NEW are the same id. /privacy shows a person their id.")
    stack = find_stack(**where)
    giver, taker = _holder(stack, old), _holder(stack, new)
    if giver is None and taker is None:
        raise Failure(f"Nobody here has the id {old}. timecapsule doctor lists people who cannot be reached.")
    if giver is None or giver.person.forgotten:
        _erase(stack, old)
        terminal.say(f"Nothing is stored under {old}, so there is nothing left to move.")
        return
    _check_readable(stack, giver.person)
    stranger = "" if taker else ", who has not used the bot"
    terminal.confirm(
        f"Hand {count(len(giver.capsules), 'capsule')} and the diary of {old} to {new}{stranger}?", yes=yes
    )
    moved = Counter[type]()
    until_unopposed(lambda: _hand_over(stack, old, new, moved))
    until_unopposed(lambda: _erase(stack, old))
    terminal.say(
        f"Moved {count(moved[Capsule], 'capsule')} and {count(moved[Entry], 'diary entry', 'diary entries')} "
        f"to {new}. Nothing is left under {old}."
    )
    if taker is None:
        terminal.say("They must press Start in the bot before it can write to them.")


def _holder(stack: Stack, person_id: int) -> Holder | None:
    try:
        holder = holdings.read_holder(stack.table, person_id)
    except Unreadable:
        raise _unreadable(person_id) from None
    if holder and not holder.is_whole:
        raise _unreadable(person_id)
    return holder


def _check_readable(stack: Stack, person: Person) -> None:
    """The move ends by erasing OLD, which would destroy whatever it could not carry."""
    for item in stack.table.query(items.partition(person.id)):
        is_data = not (item["sk"] == HEAD or holdings.is_receipt(item) or holdings.is_erased(item, person))
        if is_data and holdings.record_in(item) is None:
            raise _unreadable(person.id)


def _unreadable(person_id: int) -> Failure:
    return Failure(f"An item of {person_id} is damaged or from a newer release. Upgrade timecapsule first.")


def _hand_over(stack: Stack, old: int, new: int, moved: Counter[type]) -> None:
    giver = _holder(stack, old)
    if giver is None or giver.person.forgotten:
        return
    _check_not_sending(stack.table, giver)
    _clear_old_chat(stack, giver)
    taker, person = _welcome(stack, giver.person, new), giver.person
    capsules = [capsule for capsule in holdings.in_delivery_order(giver) if capsule.pieces]
    with terminal.progress("Moving", len(capsules) + 1) as show:
        for done, capsule in enumerate(capsules):
            show(done)
            parcel = holdings.read_parcel(stack.table, stack.bucket, person, capsule)
            receiver, arrived = arrival.unpack(stack, taker, parcel, same_chat=False)
            person, receiver = _pass(stack, person.without(capsule.id), [capsule], receiver, [arrived])
            taker = taker.keeping(receiver, arrived)
            moved[Capsule] += 1
        entries = people.read_all(stack.table, person, Entry)
        while batch := list(islice(entries, arrival.ENTRIES_AT_ONCE)):
            fresh = arrival.new_entries(stack, taker, batch, same_chat=False)
            person, receiver = _pass(stack, person, batch, taker.person, fresh)
            taker = taker.keeping(receiver)
            moved[Entry] += len(batch)
    # As /forgetme does, so that a run finishes the erasing if this stops here.
    now = clock.now()
    gone = person.erased(now, person.zone)
    people.commit(stack.table, woken(gone), put=[Chore("erase", Job.ERASE, now)])


def _welcome(stack: Stack, earlier: Person, new: int) -> Holder:
    taker = _holder(stack, new) or Holder(replace(settings_of(earlier), id=new), {}, {})
    person = arrival.with_settings(taker.person, earlier)
    person = replace(person, forgotten=False, away_until=person.away_until or earlier.away_until)
    return taker.keeping(people.commit(stack.table, woken(person)))


def _pass(
    stack: Stack, giver: Person, leaving: Sequence[Record], taker: Person, arriving: Sequence[Record]
) -> tuple[Person, Person]:
    giver, giving = people.prepare(stack.table, woken(giver), drop=leaving)
    taker, taking = people.prepare(stack.table, woken(taker), put=arriving)
    stack.table.transact(giving + taking)
    return giver, taker


def _check_not_sending(table: Table, giver: Holder) -> None:
    run = table.get([runs.RUN_KEY]).get(runs.RUN_KEY, {})
    claims = {capsule.claim for capsule in giver.capsules.values() if capsule.status is Status.SEALED}
    if run.get("lease_until", 0) >= clock.now().timestamp() and run["lease"] in claims:
        raise Failure("One of their capsules is going out right now. Run this again in five minutes.")


def _clear_old_chat(stack: Stack, giver: Holder) -> None:
    """Words that were due to leave the old chat go now, if Telegram allows, since no run will come back."""
    drafts = (capsule for capsule in giver.capsules.values() if capsule.status is Status.UNFINISHED)
    pieces = [piece for draft in drafts for piece in draft.pieces if piece.in_chat]
    pieces += (piece for chore in giver.chores.values() if chore.job in REMOVALS for piece in chore.pieces)
    if pieces and (token := stack.read(Secret.BOT_TOKEN)):
        with suppress(TelegramError):
            Sender(stack.telegram(token).call, giver.person.id).remove([p.message_id for p in pieces])


def _erase(stack: Stack, old: int) -> None:
    holder = _holder(stack, old)
    if holder and holder.person.forgotten:
        purge.erase_earlier_lives(stack.table, stack.bucket, holder.person, lambda: True)
        purge.erase_person(stack.table, holder.person)
