"""`timecapsule open`, for a keepsake."""

from pathlib import Path

from timecapsule import clock
from timecapsule.render.keepsake import DamagedKeepsake, ReadCapsule, WrongKey, is_keepsake, open_keepsake
from timecapsule.storage.formats import Unreadable
from timecapsule.storage.unseal import Keyring
from timecapsule_cli.operator import sources, terminal
from timecapsule_cli.operator.english import count, day_text
from timecapsule_cli.operator.failure import Failure
from timecapsule_cli.operator.files import private_file


def is_one(path: Path) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return is_keepsake(file.read(1000))


def show(path: Path, key_file: Path | None, save_to: Path | None, *, yes: bool) -> None:
    if key_file is None:
        raise Failure(
            "Open a keepsake in a browser with a keeper's key, or name the seal key with --key-file."
        )
    keyring, problems = Keyring(sources.seal_keys(key_file, yes=yes)), []
    try:
        capsules = open_keepsake(path.read_bytes(), unseal=keyring.unseal_bytes)
    except (Unreadable, WrongKey):
        raise Failure(
            "This key does not open the keepsake. It needs the key of the stack that made it."
        ) from None
    except DamagedKeepsake as damage:
        capsules, problems = list(damage.readable), [str(damage)]
    now = clock.now()
    for capsule in (each for each in capsules if each.opens_at <= now):
        if save_to:
            _save(capsule, save_to)
        else:
            terminal.say(f"{capsule.text}\n")
    days = [each.day for each in capsules if each.opens_at > now]
    following = f", the next until {day_text(min(days))}" if days else ""
    terminal.say(f"Still sealed: {count(len(days), 'capsule')}{following}.")
    terminal.fail_if_any(problems, "This keepsake is damaged or cut off. Try another copy of it.")


def _save(capsule: ReadCapsule, folder: Path) -> None:
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    for name, data in {f"{capsule.id}.txt": terminal.inert(capsule.text).encode(), **capsule.files}.items():
        (folder / name).parent.mkdir(exist_ok=True)
        with private_file(folder / name) as output:
            output.write(data)
