"""`timecapsule import`."""

import hashlib
from dataclasses import replace
from pathlib import Path

import click

from timecapsule import clock
from timecapsule.domain.ids import IMPORT_ID_LENGTH, short_id
from timecapsule.domain.imports import DateOrder, Import, Tally, Unimportable
from timecapsule.domain.limits import DIARY_CHARACTERS
from timecapsule.domain.person import Person
from timecapsule.domain.richtext import on_one_line
from timecapsule.importing.days import When
from timecapsule.importing.entries import KnownEntries, dry_run, new_entries, with_other_files
from timecapsule.importing.limits import FOR_OPERATOR
from timecapsule.importing.reading import Export, open_export, survey
from timecapsule.importing.storing import EntryWriter, remove_import
from timecapsule.messages.dates import day_text
from timecapsule.messages.importing import IMPORTED, NOTHING_TO_UNDO, UNDONE
from timecapsule.messages.language import ENGLISH
from timecapsule.render.imports import findings, no_room, refusal_of
from timecapsule.storage import changes, diary, people
from timecapsule.storage.retry import retry_on_conflict
from timecapsule.storage.secrets import Secret
from timecapsule_cli.operator import terminal
from timecapsule_cli.operator.failure import Command, Failure
from timecapsule_cli.operator.stack import USER_ID, Stack, find_stack, stack_options
from timecapsule_cli.operator.transfer import woken

_ENTRIES_BETWEEN_COUNTS = 2000


@click.command("import", cls=Command)
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--person", "person_id", metavar="ID", type=USER_ID, required=True, help="Their Telegram id.")
@click.option(
    "--dates",
    type=click.Choice([order.value for order in DateOrder]),
    help="The order of day, month and year, if the file leaves it open.",
)
@click.option(
    "--wordless", is_flag=True, help="Also import entries that have pictures or a mood but no words."
)
@click.option("--undo", is_flag=True, help="Remove all that this command imported from FILE.")
@stack_options
def import_(
    file: Path, person_id: int, dates: str | None, wordless: bool, undo: bool, yes: bool, **where: str | None
) -> None:
    """Add another app's export to a person's diary. It may be larger than Telegram allows."""
    stack = find_stack(**where)
    person = _writer_with_id(stack, person_id)
    with file.open("rb") as stream:
        # The id comes from the file, so that one undo covers an import that took several tries.
        import_id = short_id(hashlib.file_digest(stream, "sha256").hexdigest(), IMPORT_ID_LENGTH)
        if undo:
            terminal.confirm(f"Remove what {file.name} added to the diary of {person_id}?", yes=yes)
            _undo(stack, person, import_id)
            return
        job = Import(import_id, order=DateOrder(dates) if dates else None, with_wordless=wordless)
        try:
            export = open_export(file.name, stream, clock.now().astimezone(person.settings.tz), FOR_OPERATOR)
            _import(stack, person, export, job, yes=yes)
        except Unimportable as refusal:
            raise Failure(terminal.inert(on_one_line(ENGLISH.plain(refusal_of(refusal))))) from None


def _writer_with_id(stack: Stack, person_id: int) -> Person:
    person = people.read_person(stack.table, person_id)
    if person is None or person.forgotten or person.removed:
        raise Failure(f"{person_id} is not using the bot. timecapsule people lists those who are.")
    if person.guest and stack.parameters["Access"] == "invite":
        raise Failure(f"{person_id} is a guest, who keeps no diary. Send them the invite link first.")
    return person


def _import(stack: Stack, person: Person, export: Export, job: Import, *, yes: bool) -> None:
    overview = survey(export)
    if overview.question and not job.order:
        raise Failure(_which_order(overview.question))
    job = replace(job, order=job.order or overview.order)
    known = KnownEntries(diary.all_entries(stack.table, person))
    tally = Tally()
    with terminal.progress("Reading", overview.records) as show:
        for tally in dry_run(export, job, known):
            show(tally.position)
    terminal.say(ENGLISH.plain(findings(overview.apps, with_other_files(export, tally))))
    if tally.has_wordless:
        terminal.say("--wordless brings in those with no words too.")
    if no_room(tally, person.stored_bytes, int(stack.parameters["StoragePerPersonMB"])):
        needed = -(-(person.stored_bytes + tally.size) // 2**20)
        raise Failure(f"{person.id} has no room for it. Deploy with StoragePerPersonMB at {needed} or more.")
    if not known.has_room_for(tally):
        raise Failure(f"That would pass the limit of {DIARY_CHARACTERS:,} characters for one diary.")
    if tally.entries:
        terminal.confirm(f"Import them into the diary of {person.id}?", yes=yes)
        count = _write(stack, person, export, job, known, overview.records)
        terminal.say(f"{ENGLISH.plain(IMPORTED(count=count))} The same command with --undo takes them out.")


def _write(
    stack: Stack, person: Person, export: Export, job: Import, known: KnownEntries, records: int
) -> int:
    public_key = stack.read(Secret.PUBLIC_KEY)
    if not public_key:
        raise Failure("The stack has no seal key. Run timecapsule setup first.")
    writer = EntryWriter(stack.table, stack.bucket, person, public_key)
    tally = counted = Tally()
    try:
        with terminal.progress("Importing", records) as show:
            for tally, new in new_entries(export, job, known):
                if new:
                    writer.add(new)
                if tally.entries - counted.entries >= _ENTRIES_BETWEEN_COUNTS:
                    writer.flush()
                    _add_to_total(stack, person, tally.size - counted.size)
                    counted = tally
                show(tally.position)
        writer.flush()
        _add_to_total(stack, person, tally.size - counted.size)
    except BaseException:
        _recount(stack, person, job.id)
        raise
    return tally.entries


def _undo(stack: Stack, person: Person, import_id: str) -> None:
    count = 0
    try:
        for batch in remove_import(stack.table, stack.bucket, person, import_id):
            _add_to_total(stack, person, -sum(entry.size for entry in batch))
            count += len(batch)
    except BaseException:
        _recount(stack, person, import_id)
        raise
    terminal.say(ENGLISH.plain(UNDONE(count=count) if count else NOTHING_TO_UNDO))


def _add_to_total(stack: Stack, began_as: Person, size: int) -> None:
    def attempt() -> None:
        person = people.read_person(stack.table, began_as.id)
        if person is None or person.life != began_as.life:
            raise Failure(f"{began_as.id} has erased everything meanwhile, so this has stopped.")
        changes.commit(stack.table, woken(person.with_entries_of(size)))

    retry_on_conflict(attempt)


def _recount(stack: Stack, began_as: Person, import_id: str) -> None:
    """After an interruption: the next run adds up their total again. If they have left, nothing may stay."""

    def attempt() -> None:
        person = people.read_person(stack.table, began_as.id)
        if person and person.life == began_as.life:
            changes.commit(stack.table, woken(replace(person, indexed=False)))
        else:
            for _ in remove_import(stack.table, stack.bucket, began_as, import_id):
                pass

    retry_on_conflict(attempt)


def _which_order(when: When) -> str:
    choices = (f"--dates {order} for {ENGLISH.plain(day_text(day))}" for order, day in when.readings.items())
    return f"{when.written} in that file can be read in more than one way. Add {', or '.join(choices)}."
