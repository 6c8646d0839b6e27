import ast
import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.simulation import hunting, mutants, report
from tests.simulation.world import PLANS, play

HERE = Path(__file__).parent
QUICKLY_CAUGHT = (
    "delete before storing",
    "log what is being sealed",
    "deliver to the writer",
)


def test_a_year_of_faults_breaks_no_promise():
    playthrough = play(3, PLANS["test"])

    assert not playthrough.breaches, report.failure(3, "test", playthrough)
    figures = playthrough.figures
    ends = ("delivered", "deleted by their writers", "erased by /forgetme", "waiting for someone to join")
    assert sum(figures[end] for end in ends) == figures["sealed"] >= 60
    assert playthrough.injected["person stored as version 1"]
    assert playthrough.played["stacks that took over"]
    assert playthrough.played["capsules found in a keeper's copy"]
    assert playthrough.played["calls saved by sharing"]
    assert figures["late, explained by a fault"], "No fault had any effect"


def test_a_seed_replays_the_same_history_in_another_process():
    replay = subprocess.run(
        [sys.executable, "-m", "tests.simulation", "replay", "2", "--plan", "tiny"],
        cwd=HERE.parents[1],
        env=os.environ | {"PYTHONHASHSEED": "random"},
        capture_output=True,
        text=True,
        check=False,
    )

    assert f"History: {play(2, PLANS['tiny']).history}" in replay.stdout, replay.stderr
    assert play(3, PLANS["tiny"]).history not in replay.stdout


def test_every_planted_bug_still_applies():
    for mutant in mutants.MUTANTS:
        source = mutant.path.read_text("utf-8")
        assert mutant.planted_in(source) != source, mutant.name


@pytest.mark.parametrize("name", QUICKLY_CAUGHT)
def test_the_model_catches_a_planted_bug(name):
    [mutant] = (mutant for mutant in mutants.MUTANTS if mutant.name == name)

    with hunting.fresh_processes(1) as pool:
        seed, verdict = pool.submit(hunting.catch, mutant).result()

    assert seed is not None, verdict


def test_the_model_imports_nothing_but_itself_and_the_standard_library():
    nodes = [
        node for path in HERE.glob("model/*.py") for node in ast.walk(ast.parse(path.read_text("utf-8")))
    ]
    imported = {node.module for node in nodes if isinstance(node, ast.ImportFrom)}
    imported |= {alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names}

    outside = {name for name in imported if name.partition(".")[0] not in sys.stdlib_module_names}
    assert outside
    assert all(f"{name}.".startswith("tests.simulation.model.") for name in outside), outside
