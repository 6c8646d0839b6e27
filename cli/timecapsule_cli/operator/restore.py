"""`timecapsule restore`."""

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path

import click

from timecapsule import clock
from timecapsule.archive.members import BackupPart, DiaryFile, Raw
from timecapsule.archive.parcel import Parcel, Work
from timecapsule.domain.backups import Manifest
from timecapsule.domain.capsule import Status
from timecapsule.domain.memories import Entry
from timecapsule.domain.person import Person
from timecapsule.domain.recipients import Recipient
from timecapsule.domain.stored import Stored
from timecapsule.storage.formats import Unreadable
from timecapsule.storage.kinds import KINDS, Home
from timecapsule.storage.secrets import Secret
from timecapsule.storage.unseal import Keyring
from timecapsule_cli.operator import copies, forgetting, sources, terminal
from timecapsule_cli.operator.english import count, day_text
from timecapsule_cli.operator.failure import Command, Failure
from timecapsule_cli.operator.restoring import (
    CapsuleResult,
    LeftOut,
    PersonRestore,
    RestorePlan,
    finish,
    restore_to_stack,
)
from timecapsule_cli.operator.sources import Source
from timecapsule_cli.operator.stack import USER_ID, find_stack, stack_options
from timecapsule_cli.operator.transfer import is_full

_PROBLEMS = {
    CapsuleResult.UNREADABLE: "was not restored: it has lost a piece, or no key opens it",
    CapsuleResult.RESTORED_WITHOUT_A_FILE: "was restored, but the backup lacks one of its files",
}


@dataclass
class _Report:
    capsules: Counter[CapsuleResult] = field(default_factory=Counter)
    entries: int = 0
    deleted_entries: int = 0
    without_files: int = 0
    forgotten: set[int] = field(default_factory=set)
    problems: list[str] = field(default_factory=list)


@click.command(cls=Command)
@click.argument("file", type=click.Path(path_type=Path), required=False)
@click.option(
    "--keeper", type=USER_ID, help="Fetch the copy from the chat of this Telegram id, in place of FILE."
)
@sources.key_file_option
@click.option(
    "--send-overdue/--keep-overdue",
    default=None,
    help="Send the overdue capsules, or only put them under /opened. By default it asks.",
)
@click.option("--person", "only", type=int, multiple=True, help="Only this Telegram id. May be repeated.")
@click.option("--skip", type=int, multiple=True, help="Leave out this Telegram id. May be repeated.")
@click.option(
    "--include-deleted", is_flag=True, help="Also bring back what was deleted, forgotten or moved since."
)
@stack_options
def restore(
    file: Path | None,
    keeper: int | None,
    key_file: Path | None,
    send_overdue: bool | None,
    only: tuple[int, ...],
    skip: tuple[int, ...],
    include_deleted: bool,
    yes: bool,
    **where: str | None,
) -> None:
    """Add what is in FILE to the stack: a backup, or a folder with a keeper's copy. It overwrites nothing."""
    if (file is None) == (keeper is None):
        raise Failure("Name either a backup or a folder, or a keeper with --keeper.")
    stack = find_stack(**where)
    keys, public_key = stack.read(Secret.PRIVATE_KEY) or "", stack.read(Secret.PUBLIC_KEY) or ""
    if public_key not in Keyring(keys).public_keys:
        raise Failure("This stack has no working seal key. Run timecapsule setup first.")

    def is_wanted(person_id: int) -> bool:
        return person_id not in skip and (not only or person_id in only)

    source = (
        sources.open_source(file, key_file, yes=yes)
        if file
        else copies.fetched(stack, keeper or 0, sources.seal_keys(key_file, yes=yes))
    )
    with source as backup:
        same_bot = backup.manifest.bot is not None and backup.manifest.bot == stack.bot_id()
        keyring, made_at = Keyring(f"{backup.keys}\n{keys}"), backup.manifest.made_at
        plan = RestorePlan(stack, keyring, public_key, same_bot, clock.now(), made_at, include_deleted)
        found, overdue = _survey(backup, plan, is_wanted)
        if absent := set(only) - found:
            raise Failure(f"Nobody in this backup has the id {min(absent)}. Nothing has changed.")
        terminal.say(
            f"This backup of {day_text(backup.manifest.made_at.date())} has "
            f"{count(len(found), 'person', 'people')} to restore, and {count(overdue, 'overdue capsule')}."
        )
        if include_deleted:
            terminal.say("Whatever was deleted, forgotten or moved since then comes back too.")
        if overdue and send_overdue is None:
            question = (
                "The old stack may have sent the overdue ones. Send them, rather than keep them in /opened?"
            )
            send_overdue = terminal.ask(question, yes=yes)
        report = _restore(backup, replace(plan, sends_overdue=send_overdue is not False), is_wanted)
    if not backup.has_every_file:
        _tell_of_copy(backup.manifest, report)
    _tell(report, same_bot=same_bot)


def _survey(backup: Source, plan: RestorePlan, is_wanted: Callable[[int], bool]) -> tuple[set[int], int]:
    """Who is in it, and how many capsules are overdue. It reads the whole file, and writes nothing."""
    found, overdue, current = set(), 0, None
    for part in backup.parts_with_progress("Checking the backup"):
        if isinstance(part, Person):
            current = None
            if is_wanted(part.id) and not part.removed:
                found.add(part.id)
                with suppress(LeftOut, Unreadable):
                    current = PersonRestore(plan, part)
        elif current and isinstance(part, Recipient):
            current.note_recipient(part)
        elif current and isinstance(part, Parcel):
            overdue += current.is_overdue(part)
    return found, overdue


def _restore(backup: Source, plan: RestorePlan, is_wanted: Callable[[int], bool]) -> _Report:
    report, current, owner, restored = _Report(problems=[*backup.problems]), None, 0, list[int]()
    for part in _entries_batched(backup.parts_with_progress("Restoring")):
        try:
            match part:
                case Person():
                    owner = part.id
                    current = PersonRestore(plan, part) if is_wanted(owner) and not part.removed else None
                    if part.removed and is_wanted(owner):
                        forgetting.restore_removed(plan.stack, part)
                    if current:
                        current.restore_person()
                        restored.append(owner)
                case Parcel() if current:
                    result = current.restore_capsule(part)
                    report.capsules[result] += 1
                    if result is CapsuleResult.RESTORED_WITHOUT_A_FILE and not backup.has_every_file:
                        report.without_files += part.capsule.status is not Status.DELIVERED
                    elif result in _PROBLEMS:
                        report.problems.append(f"Capsule {part.capsule.id} of {owner} {_PROBLEMS[result]}.")
                case Stored() if KINDS[type(part)].home is Home.STACK:
                    restore_to_stack(plan, part)
                case Stored() if current:
                    current.restore_record(part)
                case Work() if current:
                    current.restore_work(part)
                case DiaryFile() if current:
                    current.restore_diary_file(part)
                case list() if current:
                    added, deleted = current.restore_entries(part)
                    report.entries += added
                    report.deleted_entries += deleted
                case Raw():
                    report.problems.append(
                        f"Damaged or from a newer release, and not restored: raw/{part.name}"
                    )
        except LeftOut:
            current = None
            report.forgotten.add(owner)
        except Unreadable:
            current = None
            report.problems.append(
                f"{owner} was left alone: this release cannot read their items in the stack."
            )
    for person_id in dict.fromkeys(restored):
        finish(plan.stack, person_id)
    return report


def _entries_batched(found: Iterator[BackupPart]) -> Iterator[BackupPart | list[Entry]]:
    batch: list[Entry] = []
    for part in found:
        if batch and (is_full(batch) or not isinstance(part, Entry)):
            yield batch
            batch = []
        if isinstance(part, Entry):
            batch.append(part)
        else:
            yield part
    if batch:
        yield batch


def _tell_of_copy(manifest: Manifest, report: _Report) -> None:
    terminal.say(
        "A keepers' copy has the words of diaries and opened capsules, but not their pictures and files. "
        "Under the same bot, Telegram may still have those. Anything deleted since the copy was made is "
        "back, so ask writers to check /list. Keepers get a new copy, and can then delete the old one."
    )
    if report.without_files:
        terminal.say(
            f"It lacks a file of {count(report.without_files, 'sealed capsule')}, whose words are whole."
        )
    if manifest.people_left_out:
        report.problems.append(
            f"The copy had no room for {count(manifest.people_left_out, 'person', 'people')}."
        )


def _tell(report: _Report, *, same_bot: bool) -> None:
    capsules = report.capsules
    restored = capsules[CapsuleResult.RESTORED] + capsules[CapsuleResult.RESTORED_WITHOUT_A_FILE]
    terminal.say(
        f"Restored {count(restored, 'capsule')} and {count(report.entries, 'diary entry', 'diary entries')}."
    )
    if held := capsules[CapsuleResult.HELD_ALREADY]:
        terminal.say(f"Left alone {count(held, 'capsule')} that the stack already holds.")
    if mended := capsules[CapsuleResult.MENDED]:
        terminal.say(f"Put back the lost pieces or files of {count(mended, 'capsule')}.")
    if capsules[CapsuleResult.DELETED] or report.deleted_entries:
        entries = count(report.deleted_entries, "diary entry", "diary entries")
        terminal.say(
            f"Left out {count(capsules[CapsuleResult.DELETED], 'capsule')} and {entries}, deleted since."
        )
    if report.forgotten:
        people = count(len(report.forgotten), "person", "people")
        terminal.say(f"Left out {people} who asked to be forgotten, or moved to another account.")
    if capsules[CapsuleResult.DELETED] or report.deleted_entries or report.forgotten:
        terminal.say("--include-deleted brings those back too.")
    if not same_bot:
        terminal.say(
            "This is another bot, so each person must press Start in it before it can write to them."
        )
    terminal.fail_if_any(
        report.problems, "All the rest is restored. Keep this backup, and try an older one too."
    )
