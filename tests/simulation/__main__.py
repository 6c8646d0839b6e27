"""`python -m tests.simulation soak`, `mutants` or `replay SEED`."""

import argparse
import math
import os
import sys
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from functools import partial
from multiprocessing import get_context

from tests.simulation import hunting, report
from tests.simulation.world import PLANS, play


def soak(options):
    plan, playthroughs = _plan(options), []
    count = options.seeds or math.ceil(options.capsules / (plan.people * plan.capsules_each))
    seeds = range(options.first_seed, options.first_seed + count)
    with ProcessPoolExecutor(options.processes, get_context("spawn")) as pool:
        for seed, playthrough in zip(seeds, pool.map(partial(play, plan=plan), seeds), strict=True):
            kept = f"Seed {seed}: {playthrough.figures['sealed']} capsules, every promise kept"
            print(report.failure(seed, options.plan, playthrough) or kept, flush=True)
            playthroughs.append(playthrough)
    print(report.summary(playthroughs))
    return not any(playthrough.breaches for playthrough in playthroughs)


def replay(options):
    # The functions' own output is captured while they run, and this must get past that.
    trace = partial(print, file=sys.stdout) if options.trace else None
    playthrough = play(options.seed, _plan(options), trace=trace)
    print(report.summary([playthrough]))
    print(f"History: {playthrough.history}")
    print(report.failure(options.seed, options.plan, playthrough) or "Every promise was kept.")
    return not playthrough.breaches


def _plan(options):
    return replace(PLANS[options.plan], favours=options.favours)


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.simulation")
    commands = parser.add_subparsers(required=True)
    soaking = commands.add_parser("soak", help="play many seeds and count what went wrong")
    soaking.add_argument("--capsules", type=int, default=10_000)
    soaking.add_argument("--seeds", type=int, help="play this many, however few capsules they hold")
    soaking.add_argument("--first-seed", type=int, default=1)
    soaking.set_defaults(command=soak)
    planting = commands.add_parser("mutants", help="plant bugs one at a time and see each caught")
    planting.add_argument("names", nargs="*", metavar="NAME", help="only the bugs whose name holds this")
    planting.set_defaults(command=lambda options: hunting.hunt(options.names, options.processes))
    replaying = commands.add_parser("replay", help="play one seed")
    replaying.add_argument("seed", type=int)
    replaying.add_argument("--trace", action="store_true", help="print every call, fault and message")
    replaying.set_defaults(command=replay)
    for command in (soaking, replaying):
        command.add_argument("--plan", choices=PLANS, default="soak")
        command.add_argument("--favours", default="", help="a module in habits/, to play far more often")
    for command in (soaking, planting):
        command.add_argument("--processes", type=int, default=os.cpu_count())
    options = parser.parse_args()
    return 0 if options.command(options) else 1


if __name__ == "__main__":
    sys.exit(main())
