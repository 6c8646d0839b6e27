"""The seal key. Keys are only ever added: one that was replaced would take its capsules with it."""

import hashlib
import re
from collections.abc import Iterable
from dataclasses import replace
from datetime import timedelta
from pathlib import Path
from uuid import uuid4

import pyrage

from timecapsule import clock
from timecapsule.storage import runs
from timecapsule.storage.people import Holdings
from timecapsule.storage.secrets import Secret
from timecapsule.storage.unseal import Keyring
from timecapsule_cli.operator import terminal
from timecapsule_cli.operator.archive import open_backup
from timecapsule_cli.operator.container import is_backup
from timecapsule_cli.operator.failure import Failure
from timecapsule_cli.operator.files import private_file, read_text
from timecapsule_cli.operator.stack import Note, Stack

PUT_BACK = "Put it back with timecapsule setup --key-file FILE, from your saved copy or a backup."

_IDENTITY = re.compile(r"AGE-SECRET-KEY-1[A-Z0-9]{58}", re.IGNORECASE)
_HEADING = (
    "# The seal key of a Time Capsule bot. It opens every capsule, and nothing else can.\n"
    "# To put it back: timecapsule setup --key-file THIS-FILE\n"
)


def identities_in(text: str) -> dict[str, str]:
    """Each private key by its public one, wherever it stands in the text."""
    found = (word.upper() for word in _IDENTITY.findall(text))
    return {public: word for word in found for public in Keyring(word).public_keys}


def read_key_file(path: Path, *, yes: bool) -> dict[str, str]:
    if is_backup(path):
        with open_backup(path, yes=yes) as backup:
            text = backup.keys
    else:
        text = read_text(path)
    if not (found := identities_in(text)):
        raise Failure(f"{path} holds no whole seal key: that is 74 characters, starting AGE-SECRET-KEY-1.")
    return found


def keys_in_use(everyone: Iterable[Holdings]) -> set[str]:
    return {
        key for holdings in everyone for capsule in holdings.capsules.values() for key in capsule.sealed_to
    }


def fingerprint(public_keys: Iterable[str]) -> str:
    return hashlib.sha256(" ".join(sorted(public_keys)).encode()).hexdigest()[:8]


def ensure_key_pair(
    stack: Stack, given: dict[str, str], in_use: set[str], *, is_sure: bool
) -> dict[str, str]:
    """Returns the stack's keys. `is_sure` is false if unreadable items may use keys beyond `in_use`."""
    stored, public = stack.read(Secret.PRIVATE_KEY), stack.read(Secret.PUBLIC_KEY)
    working = Keyring(stored or "").public_keys
    held = identities_in(stored or "") | given
    missing = in_use - held.keys()
    if public in missing or (missing and not working and missing == in_use):
        raise Failure(f"Capsules are sealed to a key that is missing, {min(missing)}. {PUT_BACK}")
    if not held and not is_sure:
        raise Failure(
            f"The seal key is missing, and items that this release cannot read may need it. {PUT_BACK}"
        )
    if not held:
        held = identities_in(str(pyrage.x25519.Identity.generate()))
        terminal.say("Made the seal key.")
    if added := [key for name, key in held.items() if name not in working]:
        # If another set-up has just stored its own first key, this write fails rather than replace it.
        text = "\n".join([stored, *added] if stored else added)
        stack.write(Secret.PRIVATE_KEY, text, overwrite=stored is not None)
    if given.keys() - working:
        terminal.say("Put the saved key back.")
    if public not in held:
        stack.write(Secret.PUBLIC_KEY, next(iter(held)))
        if working:
            terminal.say("Mended the public key from the private one.")
    if missing:
        terminal.warn(f"Some capsules are sealed to a key that is missing, {min(missing)}. {PUT_BACK}")
    return held


def forget_unused_keys(stack: Stack, wanted: set[str]) -> None:
    """Runs remember every key they have seen, and would sound the alarm for one that nothing needs."""
    if set(runs.read_log(stack.table).sealed_to) <= wanted:
        return
    token, now = uuid4().hex, clock.now()
    if lease := runs.take_lease(stack.table, token, now=now, until=now + timedelta(seconds=30)):
        runs.release_lease(
            stack.table, lease, replace(lease.log, sealed_to=tuple(sorted(wanted & {*lease.log.sealed_to})))
        )


def save_copy(stack: Stack, held: dict[str, str], path: Path | None, *, yes: bool) -> None:
    """Once for each set of keys, unless asked: a later set-up should not leave copies lying about."""
    mark = fingerprint(held)
    if path is None and stack.read(Note.KEY_SAVED) == mark:
        return
    path = path or Path(f"{stack.name}-seal-{mark}.key")
    if not path.exists():
        lines = "".join(f"# public key: {public}\n{key}\n" for public, key in held.items())
        with private_file(path) as file:
            file.write((_HEADING + lines).encode())
    elif not held.keys() <= identities_in(read_text(path)).keys():
        raise Failure(f"{path} holds something else, and was left alone. Name a new file with --save-key.")
    terminal.say(
        f"A copy of the seal key is in {path}. Keep it away from this machine and from AWS, in a password "
        "manager or on paper: without the key, no capsule ever opens."
    )
    if terminal.ask("Is a copy somewhere safe?", yes=yes):
        stack.write(Note.KEY_SAVED, mark)
