"""`timecapsule backup`."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

import click
import pyrage

from timecapsule import clock
from timecapsule.archive import gathering
from timecapsule.archive.members import BackupPart, DiaryFile, Raw
from timecapsule.archive.parcel import Parcel, Work, opens, resealed, resealed_record, unsealed
from timecapsule.domain.backups import Manifest
from timecapsule.domain.cards import HeldCard, SharedCard
from timecapsule.domain.memories import Entry
from timecapsule.domain.person import Person
from timecapsule.domain.recipients import Recipient
from timecapsule.storage.bucket import Bucket
from timecapsule.storage.seal import seal_bytes
from timecapsule.storage.secrets import Secret
from timecapsule.storage.table import Table
from timecapsule.storage.unseal import Keyring
from timecapsule_cli.operator import terminal
from timecapsule_cli.operator.archive import write_backup
from timecapsule_cli.operator.english import count
from timecapsule_cli.operator.failure import Command, Failure
from timecapsule_cli.operator.files import private_file
from timecapsule_cli.operator.stack import Note, Stack, find_stack, stack_options


@click.command(cls=Command)
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
@click.option("--table", help="Read this table instead, such as one that point-in-time recovery made.")
@click.option("--bucket", help="Read files from this bucket instead.")
@click.option("--person", type=int, help="Only this Telegram id, sealed to a new key, to hand to its owner.")
@stack_options
def backup(
    file: Path, table: str | None, bucket: str | None, person: int | None, yes: bool, **where: str | None
) -> None:
    """Write everything, media and key included, to one passphrase-encrypted FILE."""
    stack = find_stack(**where)
    stack = replace(
        stack,
        table=Table(stack.aws, table or stack.table.name),
        bucket=Bucket(stack.aws, bucket or stack.bucket.name),
    )
    names = [pk for pk in gathering.partitions(stack.table) if person in (None, gathering.owner_of(pk))]
    if person is not None and not names:
        raise Failure(f"Nobody here has the id {person}. /privacy shows a person their id.")
    if file.exists():
        if not names:  # Most likely `restore` was meant.
            raise Failure(f"The stack is empty, so {file} was not replaced. Choose another name.")
        terminal.confirm(f"{file} exists. Replace it?", yes=yes)
    passphrase = terminal.passphrase(yes=yes, is_new=True)

    keys, problems, totals = stack.read(Secret.PRIVATE_KEY) or "", list[str](), Counter[type]()
    found = _checked(_everything(stack, names, with_stack=person is None), Keyring(keys), problems, totals)
    if person is not None:
        own_key = pyrage.x25519.Identity.generate()
        found, keys = _sealed_to(found, Keyring(keys), str(own_key.to_public())), str(own_key)
    manifest = Manifest(clock.now(), stack.name, stack.bot_id())
    with private_file(file) as output:
        write_backup(output, passphrase, manifest, keys, found).verify()

    terminal.say(
        f"Wrote {file}: {count(totals[Person], 'person', 'people')}, {count(totals[Parcel], 'capsule')} and "
        f"{count(totals[Entry], 'diary entry', 'diary entries')}. Keep it outside this AWS account."
    )
    if (table, bucket, person) == (None, None, None):
        stack.write(Note.LAST_BACKUP, manifest.made_at.isoformat())
    terminal.fail_if_any(problems, "The backup holds all the rest. Keep older backups, which may have these.")


def _everything(stack: Stack, names: Sequence[str], *, with_stack: bool) -> Iterator[BackupPart]:
    """Without the stack's own records, it still has the shared cards that these people follow or hold."""
    gatherer, cards = gathering.Gatherer(stack.table, stack.bucket), set[str]()
    with terminal.progress("Backing up", len(names)) as show:
        for done, pk in enumerate(names):
            show(done)
            for part in gatherer.of_partition(pk):
                if isinstance(part, Recipient | HeldCard):
                    cards.add(part.follows if isinstance(part, Recipient) else part.id)
                yield part
    for part in gatherer.of_stack():
        if with_stack or (isinstance(part, SharedCard) and part.id in cards):
            yield part


def _checked(
    found: Iterable[BackupPart], keyring: Keyring, problems: list[str], totals: Counter[type]
) -> Iterator[BackupPart]:
    owner, awaited = 0, dict[str, str]()
    for part in found:
        is_only_a_trace = (isinstance(part, Person) and part.removed) or (
            isinstance(part, Parcel) and not part.capsule.pieces
        )
        totals[type(part)] += not is_only_a_trace
        match part:
            case Person():
                owner = part.id
            case Parcel() if not part.is_whole:
                problems.append(f"Capsule {part.capsule.id} of {owner} has lost a piece or a file.")
            case Parcel() if not opens(part, keyring):
                problems.append(f"Capsule {part.capsule.id} of {owner} does not open with the seal key.")
            case Entry():
                awaited |= {file.id: f"Diary entry {part.id} of {owner}" for file in part.files}
            case DiaryFile() if unsealed(part.sealed, keyring) is not None:
                del awaited[part.id]
            case Raw():
                problems.append(f"Damaged or from a newer release, and kept as it is: raw/{part.name}")
        yield part
    problems += (f"{entry} has lost a file." for entry in dict.fromkeys(awaited.values()))


def _sealed_to(found: Iterable[BackupPart], keyring: Keyring, public_key: str) -> Iterator[BackupPart]:
    for part in found:
        match part:
            case DiaryFile():
                if (data := unsealed(part.sealed, keyring)) is not None:
                    yield replace(part, sealed=seal_bytes(data, public_key))
            case Parcel():
                yield resealed(part, keyring, public_key)
            case Work():
                yield replace(part, parcel=resealed(part.parcel, keyring, public_key))
            case Raw():
                yield part
            case _:
                yield resealed_record(part, keyring, public_key)
