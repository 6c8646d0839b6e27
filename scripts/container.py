"""A built function under `sam local invoke`, which runs it in a container."""

import json
import shutil
import subprocess
import sys
import tempfile
import uuid
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from scripts import relay
from scripts.sam import sam
from timecapsule_cli.harness.stack import Json, Stack

_ADDRESSES = ("AWS_ENDPOINT_URL", "TELEGRAM_API_URL")


def docker_engine() -> str | None:
    """The system that the engine says it runs on, or None if no engine answers."""
    try:
        command = ["docker", "info", "--format", "{{.OperatingSystem}}"]
        return (
            subprocess.check_output(command, text=True, stderr=subprocess.DEVNULL, timeout=20).strip() or None
        )
    except (OSError, subprocess.SubprocessError):
        return None


def invoke_in_container(stack: Stack, function: str, event: Json, *, engine: str) -> Json:
    # SAM hands its own credentials to the function, so it is given those of the function's role.
    environment = stack.environment(function)
    variables = stack.configuration(function)["Environment"]["Variables"]
    with ExitStack() as running:
        folder = Path(running.enter_context(tempfile.TemporaryDirectory()))
        if sys.platform != "linux" or "Docker Desktop" in engine:
            host, flags = "host.docker.internal", []
        else:
            ports = [int(environment[name].rpartition(":")[2]) for name in _ADDRESSES]
            host = running.enter_context(_bridge_to_loopback(folder, ports))
            flags = ["--docker-network", host]
        variables |= {name: environment[name].replace("127.0.0.1", host) for name in _ADDRESSES}
        (folder / "env.json").write_text(json.dumps({function: variables}))
        (folder / "event.json").write_text(json.dumps(event))
        files = ["--env-vars", str(folder / "env.json"), "--event", str(folder / "event.json")]
        printed = sam("local", "invoke", function, *files, *flags, variables=environment)
    result: Json = json.loads(printed.strip().rpartition("\n")[2])
    return result


@contextmanager
def _bridge_to_loopback(folder: Path, ports: list[int]) -> Iterator[str]:
    """Yields the name of both a Docker network and a container on it that answers on `ports`.

    On Linux a container cannot reach the host's loopback, and SAM ignores `--docker-network host`.
    Unix sockets in a shared folder cross that gap without opening a port to anyone else.
    """
    name = f"timecapsule-{uuid.uuid4().hex[:8]}"
    shutil.copy(relay.__file__, folder)
    with ExitStack() as running:
        for port in ports:
            running.enter_context(relay.relay(str(folder / str(port)), ("127.0.0.1", port)))
        subprocess.run(["docker", "network", "create", name], check=True, stdout=subprocess.DEVNULL)
        running.callback(subprocess.run, ["docker", "network", "rm", name], stdout=subprocess.DEVNULL)
        command = [
            *(
                "docker",
                "run",
                "--rm",
                "--interactive",
                "--name",
                name,
                "--hostname",
                name,
                "--network",
                name,
            ),
            *("--volume", f"{folder}:/relay:z", "python:3.13-slim"),
            *("python", "/relay/relay.py", name, *map(str, ports)),
        ]
        bridge = running.enter_context(
            subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        )
        if not (bridge.stdout and bridge.stdout.readline()):
            sys.exit("The container that leads to this machine's loopback did not start.")
        yield name
