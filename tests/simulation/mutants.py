"""Plants bugs, one at a time, in a temporary copy of the product, and sees the model catch each."""

import shutil
import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from importlib import import_module
from multiprocessing import get_context
from pathlib import Path

from tests.simulation import report
from tests.simulation.model.ledger import Broken
from tests.simulation.world import PLANS, play

PLAN, SEEDS = "short", range(1, 7)
_PRODUCT = Path(__file__).parents[2] / "layers/core/timecapsule"


@dataclass(frozen=True)
class Mutant:
    name: str
    breaks: Broken
    file: str
    before: str
    after: str

    def planted_in(self, source):
        if source.count(self.before) != 1:
            raise LookupError(f"{self.file} no longer holds {self.before!r} exactly once")
        return source.replace(self.before, self.after)


MUTANTS = (
    Mutant(
        "mark before sending",
        Broken.LOST,
        "delivery/deliver.py",
        "claim=visit.run.token",
        "claim=visit.run.token, status=Status.DELIVERED",
    ),
    Mutant(
        "drop the lease check",
        Broken.REPEATED,
        "storage/runs.py",
        "attribute_not_exists(lease) OR",
        "attribute_not_exists(lease) OR attribute_exists(lease) OR",
    ),
    Mutant(
        "forget to move the wake time",
        Broken.LATE,
        "chat/turn.py",
        "min(wake_at, self.person.wake_at or wake_at)",
        "self.person.wake_at or wake_at",
    ),
    Mutant(
        "read only the first page",
        Broken.LATE,
        "storage/table.py",
        'if not page.get("LastEvaluatedKey"):',
        "if True:",
    ),
    Mutant(
        "delete before storing",
        Broken.LOST,
        "chat/turn.py",
        "        person = people.commit(",
        "        if receipt.removal:\n"
        "            self.sender.remove([piece.message_id for piece in receipt.removal.pieces])\n"
        "        person = people.commit(",
    ),
    Mutant(
        "claim without checking for a delete",
        Broken.LOST,
        "storage/people.py",
        ", version=person.version or None)",
        ")",
    ),
    Mutant(
        "forget how much has been sent",
        Broken.REPEATED,
        "delivery/deliver.py",
        "position=position",
        "position=0",
    ),
    Mutant(
        "log what is being sealed",
        Broken.EARLY,
        "storage/seal.py",
        "    return seal_bytes(document",
        "    print(document)\n    return seal_bytes(document",
    ),
    Mutant(
        "store files unsealed",
        Broken.EARLY,
        "chat/pieces.py",
        "seal_bytes(_download(turn, message.media.file_id), key)",
        "_download(turn, message.media.file_id)",
    ),
    Mutant(
        "leave words in the chat",
        Broken.EARLY,
        "delivery/chores.py",
        "if visit.sender.remove(",
        "if len(",
    ),
    Mutant(
        "lose formatting at a cut",
        Broken.ALTERED,
        "render/split.py",
        "text = text.cut(end)",
        "text = RichText(text.cut(end).text)",
    ),
    Mutant(
        "cut a kept file short",
        Broken.ALTERED,
        "telegram/sender.py",
        "fetch(part.piece)",
        "fetch(part.piece)[:-1]",
    ),
    Mutant(
        "forget the weekend's longer quiet hours",
        Broken.UNTIMELY,
        "domain/schedule.py",
        "end = WEEKEND_QUIET_TO",
        "end = QUIET_TO",
    ),
    Mutant(
        "overlook a return after blocking",
        Broken.LATE,
        "chat/handle.py",
        "if person.blocked:",
        "if False:",
    ),
)


def hunt(names, processes):
    chosen = [mutant for mutant in MUTANTS if not names or any(name in mutant.name for name in names)]
    # A process can import the product only once, so each job gets a new one.
    with ProcessPoolExecutor(processes, get_context("spawn"), max_tasks_per_child=1) as pool:
        all_caught, last_seed = bool(chosen), SEEDS[0]
        for mutant, (seed, verdict) in zip(chosen, pool.map(catch, chosen), strict=True):
            print(f"{mutant.name}: {verdict}", flush=True)
            all_caught, last_seed = all_caught and seed is not None, max(last_seed, seed or 0)
        seeds = range(SEEDS[0], last_seed + 1)
        failures = list(filter(None, pool.map(_play_clean, seeds)))
    print("\n".join(failures) or f"With no bug planted, seeds {seeds[0]} to {seeds[-1]} keep every promise.")
    return all_caught and not failures


def catch(mutant):
    """The seed on which the model sees the promise broken that this bug should break, and a verdict."""
    with tempfile.TemporaryDirectory() as folder:
        copy = shutil.copytree(_PRODUCT, Path(folder, "timecapsule"), ignore=shutil.ignore_patterns("*.pyc"))
        try:
            planted = mutant.planted_in(source_of(mutant))
        except (LookupError, FileNotFoundError) as error:
            return None, f"NO LONGER APPLIES: {error}"
        (copy / mutant.file).write_text(planted, encoding="utf-8")
        sys.path.insert(0, folder)
        assert import_module("timecapsule").__file__.startswith(folder), "The real product was imported first"
        for seed in SEEDS:
            for breach in play(seed, PLANS[PLAN], until=mutant.breaks).breaches:
                if breach.promise is mutant.breaks:
                    return seed, f"caught on seed {seed}\n    {str(breach)[:160]}"
    return None, "SURVIVED"


def source_of(mutant):
    return (_PRODUCT / mutant.file).read_text(encoding="utf-8")


def _play_clean(seed):
    return report.failure(seed, PLAN, play(seed, PLANS[PLAN]))
