"""The SAM command line, kept away from real accounts."""

import json
import os
import subprocess
import sys
import tempfile
import time
import tomllib
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from timecapsule_cli.harness.environment import local_environment

ROOT = Path(__file__).resolve().parent.parent
BUILD = ROOT / ".aws-sam" / "build"
SAM_HOME = ROOT / ".venv-sam"
EVENTS = sorted((ROOT / "events").glob("*.json"))
_CONFIG = tomllib.loads((ROOT / "samconfig.toml").read_text(encoding="utf-8"))
LOCAL_INVOKE: dict[str, str] = _CONFIG["default"]["local_invoke"]["parameters"]


def sam(*arguments: str, variables: Mapping[str, str] | None = None, **options: Any) -> str:
    """What it printed to stdout. The rest is shown only if it fails, which ends this program too."""
    print("$ sam", *arguments, flush=True)
    done = run_beside_sam(["sam", *arguments], variables or {}, **options)
    if done.returncode:
        sys.exit(f"{done.stdout}{done.stderr}\nsam {arguments[0]} failed.")
    return done.stdout


def run_beside_sam(
    command: list[str], variables: Mapping[str, str], *, cwd: Path = ROOT, **options: Any
) -> subprocess.CompletedProcess[str]:
    """Runs a program from SAM's virtual environment. `options` are those of `subprocess.run`."""
    with tempfile.TemporaryDirectory() as settings:
        # A recent check on record keeps SAM from asking the internet for a newer release.
        Path(settings, "metadata.json").write_text(json.dumps({"lastVersionCheck": time.time()}))
        path = f"{SAM_HOME / 'bin'}{os.pathsep}{os.environ['PATH']}"
        env = local_environment({"PATH": path, "__SAM_CLI_APP_DIR": settings, **variables})
        return subprocess.run(command, cwd=cwd, env=env, capture_output=True, text=True, **options)
