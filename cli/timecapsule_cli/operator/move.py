"""`timecapsule move`.

Each capsule leaves OLD and reaches NEW in one transaction. So wherever a move stops, exactly one of
them has it, and it is delivered once.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

import click

from timecapsule import clock
from timecapsule.archive import gathering
from timecapsule.archive.parcel import Work, holder_for
from timecapsule.domain import erasure
from timecapsule.domain.capsule import Capsule, Status
from timecapsule.domain.cards import HeldCard
from timecapsule.domain.chore import Chore
from timecapsule.domain.ids import message_id_of
from timecapsule.domain.keepsakes import Keepsake
from timecapsule.domain.memories import Entry, OpenedPiece
from timecapsule.domain.person import Person
from timecapsule.domain.recipients import KnownWriter, Recipient
from timecapsule.messages.keepers import BLANK
from timecapsule.messages.language import load_language
from timecapsule.storage import changes, diary, items, people, purge, runs
from timecapsule.storage.bucket import name_of
from timecapsule.storage.changes import Change
from timecapsule.storage.handover import hand_over
from timecapsule.storage.items import Record
from timecapsule.storage.kinds import CARRIED, KINDS, Home
from timecapsule.storage.people import Holdings
from timecapsule.storage.retry import retry_on_conflict
from timecapsule.storage.secrets import Secret
from timecapsule.storage.table import Table
from timecapsule.telegram.documents import Documents, MessageGone
from timecapsule.telegram.errors import TelegramError
from timecapsule.telegram.sender import Sender
from timecapsule_cli.operator import inventory, terminal, ties, transfer
from timecapsule_cli.operator.english import count
from timecapsule_cli.operator.failure import Command, Failure
from timecapsule_cli.operator.stack import USER_ID, Stack, find_stack, stack_options
from timecapsule_cli.operator.transfer import woken


@click.command(cls=Command)
@click.argument("old", type=USER_ID)
@click.argument("new", type=USER_ID)
@stack_options
def move(old: int, new: int, yes: bool, **where: str | None) -> None:
    """Hand all that Telegram id OLD has to id NEW. If it is interrupted, run it again."""
    if old == new:
        raise Failure("OLD and NEW are the same id. /privacy shows a person their id.")
    stack = find_stack(**where)
    giver, taker = _holdings(stack, old), _holdings(stack, new)
    if giver is None and taker is None:
        raise Failure(f"Nobody here has the id {old}. timecapsule doctor lists people who cannot be reached.")
    if giver is None or giver.person.forgotten:
        _erase(stack, old)
        terminal.say(f"Nothing is stored under {old}, so there is nothing left to move.")
        return
    if taker and taker.person.removed:
        raise Failure(f"{new} has been removed. Run timecapsule remove {new} --undo first.")
    _check_readable(stack, giver.person)
    ties.check_apart(stack.table, giver, new)
    stranger = "" if taker else ", who has not used the bot"
    terminal.confirm(
        f"Hand {count(len(giver.capsules), 'capsule')} and the diary of {old} to {new}{stranger}?", yes=yes
    )
    moved = Counter[type]()
    retry_on_conflict(lambda: _hand_over(stack, old, new, moved))
    retry_on_conflict(lambda: _erase(stack, old))
    terminal.say(
        f"Moved {count(moved[Capsule], 'capsule')} and {count(moved[Entry], 'diary entry', 'diary entries')} "
        f"to {new}. Nothing is left under {old}."
    )
    if taker is None:
        terminal.say("They must press Start in the bot before it can write to them.")


def _holdings(stack: Stack, person_id: int) -> Holdings | None:
    holdings = inventory.read_known(stack.table, person_id)
    if holdings and holdings.unreadable:
        raise inventory.unreadable_person(person_id)
    return holdings


def _check_readable(stack: Stack, person: Person) -> None:
    """The move ends by erasing OLD, which would destroy whatever it could not carry."""
    for item in stack.table.query(items.partition(person.id)):
        is_wanted = not (gathering.is_temporary(item) or items.is_erased(item, person))
        if is_wanted and people.whole_record_in(stack.table, item) is None:
            raise inventory.unreadable_person(person.id)


def _hand_over(stack: Stack, old: int, new: int, moved: Counter[type]) -> None:
    giver = _holdings(stack, old)
    if giver is None or giver.person.forgotten:
        return
    _check_not_sending(stack.table, giver)
    _clear_old_chat(stack, giver)
    person, taker = ties.move_ties(stack.table, giver, _welcome(stack, giver.person, new))
    capsules = [
        capsule for capsule in gathering.in_delivery_order(giver) if transfer.is_worth_keeping(capsule)
    ]
    with terminal.progress("Moving", len(capsules) + 1) as show:
        for done, capsule in enumerate(capsules):
            show(done)
            # A letter to someone else goes on in its reader's chat, which has not changed.
            receiver, arriving = transfer.fitted_in(taker, capsule, same_chat=bool(capsule.to))
            person, taker = hand_over(
                stack.table,
                stack.bucket,
                clock.now(),
                giver=person.with_parts(conversation=person.conversation.done_with(capsule.id)),
                leaving=capsule,
                taker=taker.after(replace(receiver, indexed=receiver.indexed and person.indexed)),
                arriving=arriving,
                copies=people.find_pieces(stack.table, person, capsule, OpenedPiece).values(),
            )
            moved[Capsule] += bool(capsule.pieces)
        for batch in _batches(diary.all_entries(stack.table, person)):
            fresh = transfer.new_entries(stack, taker, batch, same_chat=False)
            for file in (file for entry in fresh for file in entry.files):
                stack.bucket.copy(name_of(person, file.id), name_of(taker.person, file.id))
            # Work on an entry moves with it, or a run would find one without the other.
            owed = [
                chore for chore in giver.chores.values() if chore.entry in {each.message for each in batch}
            ]
            person, taker = _pass(
                stack, person, [*batch, *owed], taker, [*fresh, *_work(stack, person, owed, taker)]
            )
            moved[Entry] += len(batch)
    for record in _all_the_rest(stack, person):
        if arriving_records := _as_it_arrives(stack, person, record, taker):
            person, taker = _pass(stack, person, [record], taker, arriving_records)
    ties.wake_readers(stack.table, taker)
    # As /forgetme does, so that a run finishes the erasing if this stops here.
    gone, last_records = erasure.forget(person, (), (), clock.now(), person.settings.zone)
    changes.commit(stack.table, gone, Change(put=last_records))


def _batches(entries: Iterable[Entry]) -> Iterator[list[Entry]]:
    batch: list[Entry] = []
    for entry in entries:
        batch.append(entry)
        if transfer.is_full(batch):
            yield batch
            batch = []
    if batch:
        yield batch


def _welcome(stack: Stack, earlier: Person, new: int) -> Holdings:
    taker = _holdings(stack, new) or Holdings(replace(gathering.settings_only(earlier), id=new))
    person = replace(transfer.with_settings(taker.person, earlier), forgotten=False)
    return taker.after(changes.commit(stack.table, woken(person)))


def _all_the_rest(stack: Stack, person: Person) -> Iterator[Record]:
    """Every carried kind that needs nothing special."""
    for kind in CARRIED:
        if KINDS[kind].home is Home.PERSON and kind not in (
            Person,
            Capsule,
            Entry,
            Recipient,
            KnownWriter,
            HeldCard,
        ):
            yield from list(people.read_all(stack.table, person, kind))


def _as_it_arrives(stack: Stack, giver: Person, record: Record, taker: Holdings) -> Sequence[Record]:
    """Nothing, if it is left behind or the taker has its like."""
    if people.read_one(stack.table, taker.person, type(record), items.name_of_record(record)):
        return []
    if isinstance(record, Chore):
        return _work(stack, giver, [record], taker)
    return list(filter(None, [CARRIED[type(record)].on_arrival(record, False)]))


def _work(stack: Stack, giver: Person, chores: Iterable[Chore], taker: Holdings) -> list[Chore]:
    owed = (Work(c, gathering.read_parcel(stack.table, stack.bucket, giver, holder_for(c))) for c in chores)
    return list(filter(None, (transfer.unpack_work(stack, taker, work, same_chat=False) for work in owed)))


def _pass(
    stack: Stack, giver: Person, leaving: Sequence[Record], taker: Holdings, arriving: Sequence[Record]
) -> tuple[Person, Holdings]:
    given, taken = (
        (woken(giver.tallied(leaving, ())), Change(drop=leaving)),
        (woken(taker.person.tallied((), arriving)), Change(put=arriving)),
    )
    giver, person = changes.commit_together(stack.table, given, taken)
    return giver, taker.after(person, arriving)


def _check_not_sending(table: Table, giver: Holdings) -> None:
    run = runs.running(table, clock.now())
    if run and any(c.claim == run and c.status is Status.SEALED for c in giver.capsules.values()):
        raise Failure("One of their capsules is going out right now. Run this again in five minutes.")


def _clear_old_chat(stack: Stack, giver: Holdings) -> None:
    """Words that were due to leave the old chat go now, if Telegram allows, since no run will come back."""
    pieces = erasure.still_to_leave_chat(giver.capsules.values(), giver.chores.values())
    keepsakes = [message_id_of(each.message) for each in giver.of(Keepsake).values() if each.message]
    if (pieces or keepsakes) and (token := stack.read(Secret.BOT_TOKEN)):
        call, caption = stack.telegram(token).call, load_language(giver.person.settings.language).plain(BLANK)
        with suppress(TelegramError):
            Sender(call, giver.person.id).remove([piece.message_id for piece in pieces])
        for message_id in keepsakes:
            with suppress(MessageGone, TelegramError):
                Documents(call, giver.person.id).blank(message_id, caption)


def _erase(stack: Stack, old: int) -> None:
    holdings = _holdings(stack, old)
    if holdings and holdings.person.forgotten and not holdings.person.removed:
        purge.erase_earlier_lives(stack.table, stack.bucket, holdings.person, lambda: True)
        purge.erase_person(stack.table, holdings.person)
