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
    network = _new_name()
    with tempfile.TemporaryDirectory() as folder, route_to_loopback(stack, network, engine) as host:
        variables_file, event_file = Path(folder, "env.json"), Path(folder, "event.json")
        variables_file.write_text(json.dumps({function: container_variables(stack, function, host)}))
        event_file.write_text(json.dumps(event))
        flags = ["--env-vars", str(variables_file), "--event", str(event_file), "--docker-network", network]
        # SAM hands its own credentials to the function, so it is given those of the function's role.
        printed = sam("local", "invoke", function, *flags, variables=stack.environment(function))
    result: Json = json.loads(printed.strip().rpartition("\n")[2])
    return result


def container_variables(stack: Stack, function: str, host: str) -> dict[str, str]:
    """The function's variables, for a container that knows this machine as `host`."""
    variables: dict[str, str] = stack.configuration(function)["Environment"]["Variables"]
    return variables | {name: variables[name].replace("127.0.0.1", host) for name in _ADDRESSES}


@contextmanager
def route_to_loopback(stack: Stack, network: str, engine: str) -> Iterator[str]:
    """Makes a Docker network, and yields the host at which its containers reach the stack and Telegram."""
    with ExitStack() as running:
        # A run that was killed may have left it.
        if subprocess.run(["docker", "network", "inspect", network], capture_output=True).returncode:
            subprocess.run(["docker", "network", "create", network], check=True, stdout=subprocess.DEVNULL)
        running.callback(subprocess.run, ["docker", "network", "rm", network], stdout=subprocess.DEVNULL)
        if sys.platform != "linux" or "Docker Desktop" in engine:
            yield "host.docker.internal"
        else:
            variables = container_variables(stack, "WebhookFunction", "127.0.0.1")
            ports = [int(variables[name].rpartition(":")[2]) for name in _ADDRESSES]
            yield running.enter_context(_bridge_to_loopback(network, ports))


@contextmanager
def _bridge_to_loopback(network: str, ports: list[int]) -> Iterator[str]:
    """Yields the name of a container on `network` that answers on `ports`.

    On Linux a container cannot reach the host's loopback, and SAM ignores `--docker-network host`.
    Unix sockets in a shared folder cross that gap without opening a port to anyone else.
    """
    name = _new_name()
    with ExitStack() as running:
        folder = Path(running.enter_context(tempfile.TemporaryDirectory()))
        shutil.copy(relay.__file__, folder)
        for port in ports:
            running.enter_context(relay.relay(str(folder / str(port)), ("127.0.0.1", port)))
        command = [
            *("docker", "run", "--rm", "--interactive"),
            *("--name", name, "--hostname", name, "--network", network),
            *("--volume", f"{folder}:/relay:z", "python:3.13-slim"),
            *("python", "/relay/relay.py", name, *map(str, ports)),
        ]
        # In its own session Ctrl-C misses it. It ends when its input closes, before the network is removed.
        bridge = running.enter_context(
            subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, start_new_session=True)
        )
        if not (bridge.stdout and bridge.stdout.readline()):
            sys.exit("The container that leads to this machine's loopback did not start.")
        yield name


def _new_name() -> str:
    return f"timecapsule-{uuid.uuid4().hex[:8]}"
