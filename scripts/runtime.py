"""A built function under AWS's runtime interface emulator, which SAM carries and which needs no Docker."""

import platform
import sys
from collections.abc import Mapping
from pathlib import Path

import requests

from scripts.sam import BUILD, ROOT, SAM_HOME
from timecapsule_cli.harness.environment import LOCAL
from timecapsule_cli.harness.stack import Json, Stack
from timecapsule_cli.harness.tether import free_ports, tethered


def invoke_in_emulator(stack: Stack, function: str, event: Json) -> Json:
    return run_in_emulator(function, stack.configuration(function), stack.environment(function), event)


def run_in_emulator(function: str, configuration: Json, variables: Mapping[str, str], event: Json) -> Json:
    """Only the runtime client is installed beside the layer, so a package missing from the layer shows."""
    if (sys.platform, platform.machine()) != ("linux", "x86_64"):
        sys.exit("Without Docker, the built functions run only on x86_64 Linux. `make demo` runs anywhere.")
    port, runtime_port = free_ports(2)
    command = [
        str(_emulator()),
        # Without both addresses it listens on every interface.
        *("--runtime-interface-emulator-address", f"127.0.0.1:{port}"),
        *("--runtime-api-address", f"127.0.0.1:{runtime_port}"),
        *(str(ROOT / ".venv-runtime/bin/python"), "-m", "awslambdaric", configuration["Handler"]),
    ]
    env = {
        **LOCAL,
        **variables,
        "AWS_LAMBDA_FUNCTION_TIMEOUT": str(configuration["Timeout"]),
        "LAMBDA_TASK_ROOT": str(BUILD / function),
        "PYTHONDONTWRITEBYTECODE": "1",
        "PYTHONPATH": str(BUILD / "CoreLayer" / "python"),
        "PYTHONTZPATH": "",  # Zone rules must come from the layer too.
    }
    with tethered(command, env=env, port=port, cwd=BUILD / function) as log:
        url = f"http://127.0.0.1:{port}/2015-03-31/functions/function/invocations"
        reply = requests.post(url, json=event, timeout=configuration["Timeout"] + 10)
        # A crash and a time-out both come with status 200.
        if not reply.text.startswith("{") or "errorMessage" in reply.json():
            sys.exit(f"{log.read_text()}\n{function} failed: {reply.text}")
    result: Json = reply.json()
    return result


def _emulator() -> Path:
    return next(SAM_HOME.glob("lib/python*/site-packages/samcli/local/rapid/aws-lambda-rie-x86_64"))
