"""`timecapsule backup`."""

import base64
import json
import re
import zlib
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import click
import pyrage

from timecapsule import clock
from timecapsule.domain.capsule import SealedPiece
from timecapsule.domain.feeds import Feed
from timecapsule.domain.memories import Entry
from timecapsule.domain.person import Person
from timecapsule.storage import items, people
from timecapsule.storage.bucket import Bucket, folder_of, name_of
from timecapsule.storage.formats import Unreadable
from timecapsule.storage.items import HEAD
from timecapsule.storage.people import Holdings
from timecapsule.storage.piece_lists import PieceList
from timecapsule.storage.seal import seal_bytes
from timecapsule.storage.secrets import Secret
from timecapsule.storage.table import Item, Table, to_wire
from timecapsule.storage.unseal import Keyring
from timecapsule_cli.operator import inventory, terminal
from timecapsule_cli.operator.archive import BackupPart, DiaryFile, Manifest, Raw, write_backup
from timecapsule_cli.operator.english import count
from timecapsule_cli.operator.failure import Command, Failure
from timecapsule_cli.operator.files import private_file
from timecapsule_cli.operator.parcel import Parcel, opens, resealed, resealed_feed, unsealed
from timecapsule_cli.operator.stack import Note, Stack, find_stack, stack_options
from timecapsule_cli.operator.transfer import settings_only, without_copy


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
    names = [pk for pk in inventory.partitions(stack.table) if person in (None, inventory.owner_of(pk))]
    if person is not None and not names:
        raise Failure(f"Nobody here has the id {person}. /privacy shows a person their id.")
    if file.exists():
        if not names:  # Most likely `restore` was meant.
            raise Failure(f"The stack is empty, so {file} was not replaced. Choose another name.")
        terminal.confirm(f"{file} exists. Replace it?", yes=yes)
    passphrase = terminal.passphrase(yes=yes, is_new=True)

    keys, problems, totals = stack.read(Secret.PRIVATE_KEY) or "", list[str](), Counter[type]()
    found = _checked(_everything(stack, names), Keyring(keys), problems, totals)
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


def _everything(stack: Stack, names: Sequence[str]) -> Iterator[BackupPart]:
    with terminal.progress("Backing up", len(names)) as show:
        for done, pk in enumerate(names):
            show(done)
            person_id, holdings = inventory.owner_of(pk), None
            with suppress(Unreadable):
                holdings = None if person_id is None else inventory.read_everything(stack.table, person_id)
            if holdings is None:
                yield from _whole_partition(stack, pk)
            elif holdings.person.removed:
                yield settings_only(holdings.person)
            elif not holdings.person.forgotten:
                yield from _owned_by(stack, holdings)


def _owned_by(stack: Stack, holdings: Holdings) -> Iterator[BackupPart]:
    person = holdings.person
    yield settings_only(person)
    yield from holdings.recipients.values()
    yield from holdings.writers.values()
    yield from map(without_copy, holdings.feeds.values())
    for capsule in inventory.in_delivery_order(holdings):
        if parcel := inventory.read_settled_parcel(stack.table, stack.bucket, person, capsule):
            yield parcel
    # A capsule that cannot be read may list any piece that no other capsule or chore accounts for.
    known = holdings.listed | holdings.purging
    for item in stack.table.query(items.partition(person.id)):
        if item["sk"] == HEAD or inventory.is_receipt(item) or items.is_erased(item, person):
            continue
        record = people.whole_record_in(stack.table, item)
        if isinstance(record, Entry):
            yield record
            for file in record.files:
                with suppress(Unreadable):  # `_checked` reports it.
                    yield DiaryFile(record.message, file.id, stack.bucket.get(name_of(person, file.id)))
        elif record is None or (isinstance(record, PieceList) and holdings.unreadable):
            yield _raw_item(stack.table, item)
        elif isinstance(record, SealedPiece) and holdings.unreadable and record.id not in known:
            yield _raw_item(stack.table, item)
            yield from _raw_files(stack.bucket, name_of(person, record.id))


def _whole_partition(stack: Stack, pk: str) -> Iterator[Raw]:
    """Without its person's item, nothing in it can be interpreted."""
    is_empty = True
    for item in stack.table.query(pk):
        if not inventory.is_receipt(item):
            is_empty = False
            yield _raw_item(stack.table, item)
    if not is_empty and (person_id := inventory.owner_of(pk)) is not None:
        yield from _raw_files(stack.bucket, folder_of(person_id))


def _raw_item(table: Table, item: Item) -> Raw:
    """In DynamoDB's own JSON, since it may use types that the table's plain values do not."""
    key = to_wire({"pk": item["pk"], "sk": item["sk"]})
    stored = table.call("get_item", TableName=table.name, Key=key, ConsistentRead=True).get("Item", key)
    document = json.dumps(stored, default=lambda data: base64.b64encode(data).decode())
    pk, sk = (re.sub(r"[^A-Za-z0-9-]", "_", item[name])[:70] for name in ("pk", "sk"))
    return Raw(f"{pk}/{sk}.{zlib.crc32(json.dumps(key).encode()):08x}.json", document.encode())


def _raw_files(bucket: Bucket, prefix: str) -> Iterator[Raw]:
    for name in dict(bucket.versions(prefix)):
        with suppress(Unreadable):  # Only its old versions are left.
            yield Raw(name, bucket.get(name))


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
    for each in found:
        if isinstance(each, Feed):
            yield resealed_feed(each, keyring, public_key)
        elif isinstance(each, DiaryFile):
            if (data := unsealed(each.sealed, keyring)) is not None:
                yield replace(each, sealed=seal_bytes(data, public_key))
        else:
            yield resealed(each, keyring, public_key) if isinstance(each, Parcel) else each
