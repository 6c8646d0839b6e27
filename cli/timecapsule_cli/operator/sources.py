"""What `restore` and `open` read: a backup, or a keepers' copy."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import click

from timecapsule_cli.operator import copies, keys
from timecapsule_cli.operator.archive import Backup, open_backup
from timecapsule_cli.operator.copies import Copy
from timecapsule_cli.operator.failure import Failure

Source = Backup | Copy

key_file_option = click.option(
    "--key-file",
    type=click.Path(dir_okay=False, path_type=Path),
    help="For a keepers' copy: the seal key that setup saved, of the stack that made the copy.",
)


def seal_keys(key_file: Path | None, *, yes: bool) -> str:
    if key_file is None:
        raise Failure("A keepers' copy opens with the seal key that setup saved. Name it with --key-file.")
    return "\n".join(keys.read_key_file(key_file, yes=yes).values())


@contextmanager
def open_source(path: Path, key_file: Path | None, *, yes: bool) -> Iterator[Source]:
    if path.is_dir() or copies.is_a_document(path):
        yield copies.read_folder(path, seal_keys(key_file, yes=yes))
    else:
        with open_backup(path, yes=yes) as backup:
            yield backup
