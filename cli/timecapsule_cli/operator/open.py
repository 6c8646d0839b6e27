"""`timecapsule open`. It needs nothing but the file: no AWS, no Telegram."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path

import click

from timecapsule import clock
from timecapsule.archive.members import DiaryFile, Raw
from timecapsule.archive.parcel import Parcel, due_of, readable_pieces, unsealed
from timecapsule.domain.capsule import Capsule, Kind, Status
from timecapsule.domain.content import Media
from timecapsule.domain.due import Day, local_day
from timecapsule.domain.memories import Entry, OpenedPiece
from timecapsule.domain.person import Person
from timecapsule.domain.richtext import RichText
from timecapsule.domain.schedule import timing_of
from timecapsule.messages.language import ENGLISH
from timecapsule.render.entries import detail_lines
from timecapsule.render.export.files import file_name
from timecapsule.render.questions import asked_in
from timecapsule.render.years import quoted
from timecapsule.storage.unseal import Keyring
from timecapsule_cli.operator import keepsakes, sources, terminal
from timecapsule_cli.operator.english import count, day_text
from timecapsule_cli.operator.failure import Command, Failure
from timecapsule_cli.operator.files import private_file


@dataclass
class _Reader:
    person: Person
    folder: Path | None
    waiting: list[Capsule] = field(default_factory=list)

    def show(self, text: str) -> None:
        if self.folder is None:
            terminal.say(f"{text}\n")
            return
        with (self.folder / "words.txt").open("a", encoding="utf-8") as words:
            words.write(f"{terminal.inert(text)}\n\n")


@click.command(cls=Command)
@click.argument("file", type=click.Path(path_type=Path))
@sources.key_file_option
@click.option("--person", "only", type=int, help="Only this Telegram id.")
@click.option("--diary", is_flag=True, help="Diary entries too.")
@click.option(
    "--save-to",
    type=click.Path(file_okay=False, path_type=Path),
    help="Show nothing, and save each person's words and media in a folder of their own under this one.",
)
@terminal.yes_option
def open(
    file: Path, key_file: Path | None, only: int | None, diary: bool, save_to: Path | None, yes: bool
) -> None:
    """Show the capsules whose day has come in FILE: a backup, a keepsake, or a keeper's folder."""
    if save_to and save_to.exists() and any(save_to.iterdir()):
        raise Failure(f"{save_to} is not empty. Name a new folder.")
    if keepsakes.is_one(file):
        keepsakes.show(file, key_file, save_to, yes=yes)
        return
    now, readers = clock.now(), list[_Reader]()
    with sources.open_source(file, key_file, yes=yes) as backup:
        keyring, reader, entry, problems = backup.keyring, None, None, [*backup.problems]
        for part in backup.parts_with_progress("Saving") if save_to else backup.parts():
            match part:
                case Person():
                    reader = _begin(part, save_to) if only in (None, part.id) and not part.removed else None
                    readers += [reader] if reader else []
                case Parcel() if not part.capsule.pieces:
                    pass  # It has no words of its own.
                case Parcel() if reader and _has_come(part.capsule, reader.person, now):
                    problems += _open_capsule(reader, part, keyring, backup.has_every_file)
                case Parcel() if reader:
                    reader.waiting.append(part.capsule)
                case Entry() if reader and diary:
                    reader.show(_entry_text(part))
                    entry = part
                case DiaryFile() if reader and reader.folder and entry:
                    _save_diary_file(reader, entry, part, keyring)
                case Raw():
                    problems.append(f"Damaged or from a newer release, and not shown: raw/{part.name}")
    if only is not None and not readers:
        raise Failure(f"Nobody in this backup has the id {only}. Leave out --person to see who is in it.")
    if save_to:
        terminal.say(f"Saved the words of {count(len(readers), 'person', 'people')} under {save_to}.")
    terminal.say(_still_sealed(readers))
    terminal.fail_if_any(problems, "Part of this backup could not be read. An older one may have it.")


def _begin(person: Person, save_to: Path | None) -> _Reader:
    folder = save_to / str(person.id) if save_to else None
    if folder:
        folder.mkdir(mode=0o700, parents=True)
    reader = _Reader(person, folder)
    reader.show(f"=== Telegram id {person.id}, {person.settings.zone}")
    return reader


def _has_come(capsule: Capsule, person: Person, now: datetime) -> bool:
    """From the start of its day, unless its writer set an hour."""
    due = due_of(capsule, person)
    if capsule.status is Status.DELIVERED or due is None:
        return capsule.status is Status.DELIVERED
    if capsule.not_before and now < capsule.not_before:
        return False
    if isinstance(due, Day) and due.hour is None:
        return due.day <= person.settings.day_at(now)
    return timing_of(due, person.settings).earliest <= now


def _open_capsule(reader: _Reader, parcel: Parcel, keyring: Keyring, has_every_file: bool) -> list[str]:
    capsule, pieces = parcel.capsule, readable_pieces(parcel, keyring)
    lost = len(capsule.pieces) - len(pieces)
    blocks = [f"--- {capsule.kind.title()} {capsule.id}, written on {day_text(capsule.written_on)}"]
    blocks += [f"For {capsule.to_name}"] if capsule.to_name else []
    blocks += [f"From {capsule.signed}"] if capsule.signed else []
    blocks += [f"Label: {capsule.label}"] if capsule.label else []
    blocks += _body(capsule, pieces)
    files = [(piece.id, piece.content.media) for piece in pieces if piece.content.media]
    for number, (piece_id, media) in enumerate(files, 1):
        if (data := unsealed(parcel.files.get(piece_id), keyring)) is None:
            lost += has_every_file
            blocks.append(f"({media.file_name or media.kind} is not here.)")
        elif reader.folder:
            blocks.append(_save(reader.folder, file_name(capsule.id, number, media), media, data))
    if files and not reader.folder:
        blocks.append(f"(--save-to FOLDER saves its {count(len(files), 'file')}.)")
    reader.show("\n\n".join(blocks))
    return [f"Capsule {capsule.id} of {reader.person.id} has lost {count(lost, 'part')}."] if lost else []


def _entry_text(entry: Entry) -> str:
    details = "\n".join(map(ENGLISH.plain, detail_lines(entry)))
    blocks = (f"--- Diary, {day_text(entry.written_on)}", _with_links(entry.text), details)
    return "\n\n".join(filter(None, blocks))


def _save_diary_file(reader: _Reader, entry: Entry, file: DiaryFile, keyring: Keyring) -> None:
    data = unsealed(file.sealed, keyring)
    for number, listed in enumerate(entry.files, 1):
        if listed.id == file.id and data is not None and reader.folder:
            reader.show(_save(reader.folder, file_name(entry.id, number, listed.media), listed.media, data))


def _save(folder: Path, name: str, media: Media, data: bytes) -> str:
    (folder / name).parent.mkdir(exist_ok=True)
    with private_file(folder / name) as output:
        output.write(data)
    return f"Saved {media.file_name or media.kind} as {name}"


def _body(capsule: Capsule, pieces: Sequence[OpenedPiece]) -> Iterator[str]:
    if capsule.kind is Kind.LETTER:
        yield _with_links(ENGLISH.rich(quoted(pieces)))
        return
    for number, question in enumerate(asked_in(capsule), 1):
        if answer := [piece for piece in pieces if piece.question == number]:
            yield f"{number}. {question.text}\n{_with_links(ENGLISH.rich(quoted(answer)))}"


def _with_links(text: RichText) -> str:
    """Plain text would lose the address behind a link."""
    links = dict.fromkeys(f"<{span.details['url']}>" for span in text.spans if "url" in span.details)
    return "\n".join([text.text, *links])


def _still_sealed(readers: Sequence[_Reader]) -> str:
    dues = [
        (due_of(capsule, reader.person), reader.person.settings.tz)
        for reader in readers
        for capsule in reader.waiting
    ]
    days = [local_day(due, zone) for due, zone in dues if due]
    sealed = f"Still sealed: {count(len(days), 'capsule')}"
    drafts = f" Unfinished, and not shown: {len(dues) - len(days)}." if len(days) < len(dues) else ""
    return (f"{sealed}, the next until {day_text(min(days))}." if days else f"{sealed}.") + drafts
