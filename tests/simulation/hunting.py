"""Plants bugs, one at a time, in the product as it is imported, and sees the model catch each."""

import json
from concurrent.futures import ProcessPoolExecutor, as_completed
from dataclasses import replace
from importlib.machinery import SourceFileLoader
from multiprocessing import get_context
from pathlib import Path
from unittest import mock

from tests.simulation import report
from tests.simulation.mutants import MUTANTS
from tests.simulation.world import PLANS, play

PLAN, SEEDS = "short", range(1, 25)
_CAUGHT_ON = Path(__file__).with_name("caught_on.json")  # For each bug, the seed that last caught it.


def hunt(names, processes):
    chosen = [mutant for mutant in MUTANTS if not names or any(name in mutant.name for name in names)]
    known, caught = json.loads(_CAUGHT_ON.read_text("utf-8")), {}
    with fresh_processes(processes) as pool:
        hunts = {pool.submit(catch, mutant): mutant for mutant in chosen}
        for ended in as_completed(hunts):
            mutant, (seed, verdict) = hunts[ended], ended.result()
            print(f"{mutant.name}: {verdict}", flush=True)
            caught |= {mutant.name: seed} if seed else {}
        known = {each.name: seed for each in MUTANTS if (seed := (known | caught).get(each.name))}
        _CAUGHT_ON.write_text(json.dumps(known, indent=2) + "\n", "utf-8")
        plays = sorted({(caught[each.name], each.favours) for each in chosen if each.name in caught})
        failures = list(filter(None, pool.map(_play_clean, plays)))
    print("\n".join(failures) or f"With no bug planted, the same {len(plays)} plays keep every promise.")
    return 0 < len(caught) == len(chosen) and not failures


def fresh_processes(count):
    """A process can import the product only once, so each job gets a new one."""
    return ProcessPoolExecutor(count, get_context("spawn"), max_tasks_per_child=1)


def catch(mutant):
    """The seed on which the model sees the promise broken that this bug should break, and a verdict."""
    try:
        planted = mutant.planted_in(mutant.path.read_text("utf-8"))
    except (LookupError, FileNotFoundError) as error:
        return None, f"NO LONGER APPLIES: {error}"
    get_code, loaded = SourceFileLoader.get_code, []

    def get_planted_code(loader, name):
        if Path(loader.path).resolve() != mutant.path:
            return get_code(loader, name)
        loaded.append(name)
        return loader.source_to_code(planted, loader.path)

    first = json.loads(_CAUGHT_ON.read_text("utf-8")).get(mutant.name)
    with mock.patch.object(SourceFileLoader, "get_code", get_planted_code):
        for seed in sorted(SEEDS, key=lambda seed: seed != first):
            for breach in play(seed, _plan(mutant.favours), until=mutant.breaks).breaches:
                if breach.promise is mutant.breaks and loaded:
                    return seed, f"caught on seed {seed}\n    {str(breach)[:160]}"
    return None, "SURVIVED" if loaded else "NEVER PLANTED: its module was imported too soon, or not at all"


def _play_clean(seed_and_favours):
    seed, favours = seed_and_favours
    return report.failure(
        seed, f"{PLAN} --favours {favours}" if favours else PLAN, play(seed, _plan(favours))
    )


def _plan(favours):
    return replace(PLANS[PLAN], favours=favours)
