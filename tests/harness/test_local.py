"""`make local` short of Docker, for which a script stands in. `make rehearse` adds SAM's part."""

import json
import os
import subprocess
import sys
import tomllib

import pytest

from scripts import local
from scripts.container import container_variables, route_to_loopback
from scripts.sam import LOCAL_INVOKE, ROOT

# Records each call. No network exists yet, and a container lives until its input closes.
DOCKER = """#!/bin/sh
echo "$@" >> "$0.calls"
case "$1 $2" in
    "network inspect") exit 1 ;;
    run*) echo ready && cat ;;
esac
"""


@pytest.fixture
def docker_calls(tmp_path, monkeypatch):
    (tmp_path / "docker").write_text(DOCKER)
    (tmp_path / "docker").chmod(0o700)
    monkeypatch.setenv("PATH", f"{tmp_path}{os.pathsep}{os.environ['PATH']}")
    return lambda: (tmp_path / "docker.calls").read_text().splitlines()


@pytest.fixture
def variables_file(tmp_path, monkeypatch):
    monkeypatch.setattr(local, "VARIABLES_FILE", tmp_path / "variables.json")
    return local.VARIABLES_FILE


def test_only_sam_local_invoke_is_told_of_the_local_settings():
    sections = tomllib.loads((ROOT / "samconfig.toml").read_text())["default"]
    told = [name for name, section in sections.items() if "env_vars" in section["parameters"]]
    assert told == ["local_invoke"]


@pytest.mark.skipif(not (ROOT / ".git").exists(), reason="needs a git checkout")
def test_the_file_of_variables_is_not_tracked():
    assert subprocess.run(["git", "check-ignore", "-q", LOCAL_INVOKE["env_vars"]], cwd=ROOT).returncode == 0


def test_the_variables_lead_to_the_local_stack_and_go_with_it(docker_calls, variables_file):
    with local.local_stack("Docker Desktop"):
        written = json.loads(variables_file.read_text())
        assert docker_calls()[-1] == "network create timecapsule-local"
    for function in ("WebhookFunction", "DeliveryFunction"):
        assert written[function]["AWS_ENDPOINT_URL"].startswith("http://host.docker.internal:")
        assert written[function]["TELEGRAM_API_URL"].startswith("http://host.docker.internal:")
    assert docker_calls()[-1] == "network rm timecapsule-local"
    assert not variables_file.exists()


@pytest.mark.skipif(sys.platform != "linux", reason="other systems need no relay")
def test_on_linux_a_relay_on_the_network_answers_for_both_servers(bot, docker_calls):
    with route_to_loopback(bot.stack, "some-network", "Debian") as host:
        variables = container_variables(bot.stack, "DeliveryFunction", host)
        run = docker_calls()[-1]
    assert f"--name {host} --hostname {host} --network some-network" in run
    addresses = [f"http://{host}:{port}" for port in run.split()[-2:]]
    assert [variables["AWS_ENDPOINT_URL"], variables["TELEGRAM_API_URL"]] == addresses
    assert docker_calls()[-1] == "network rm some-network"


def test_a_second_run_is_refused_and_leaves_the_firsts_file(variables_file):
    with local.only_one_running():
        variables_file.write_text("{}")
        with pytest.raises(SystemExit, match="already running"), local.only_one_running():
            pass
        assert variables_file.exists()


def test_a_file_left_by_a_killed_run_is_removed_at_the_start(variables_file):
    variables_file.write_text("{}")
    with local.only_one_running():
        assert not variables_file.exists()
