"""Two operators of the last release follow the upgrade steps in docs/operating.md, word for word.

One still has the clone that they deployed from, and the other starts in a fresh one.
"""

import json
import os
import pty
import re
import subprocess
import sys
import sysconfig
import tempfile
import time
import tomllib
import venv
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from dataclasses import dataclass
from datetime import timedelta
from pathlib import Path

from samtranslator.yaml_helper import yaml_parse

from scripts.deployed import Deployed, check, cloud_for_sam, sam_variables
from scripts.sam import ROOT, run_beside_sam, sam
from timecapsule_cli.harness.clock import movable_clock, real_now
from timecapsule_cli.harness.cloud import Cloud
from timecapsule_cli.harness.environment import REGION
from timecapsule_cli.harness.person import Person
from timecapsule_cli.harness.stack import INVITE_CODE
from timecapsule_cli.harness.telegram.api import TOKEN, BotApi
from timecapsule_cli.harness.telegram.server import serve

LAST_RELEASE = "d14b474"
# What each operator types in place of a default. DeletionProtection stays at that release's "false".
CHOSEN = {
    "HomeTimezone": "Europe/Berlin",
    "AlarmEmail": "operator@example.org",
    "MemorySize": "1024",
    "StoragePerPersonMB": "750",
    "TrustedCalendarHosts": "nas:8080, cloud:80",
}
LETTER = "sealed before the upgrade"


@dataclass(frozen=True)
class Operator:
    clone: Path
    stack: Deployed
    writer: Person
    settings: dict[str, str]  # Before the upgrade.


def git(folder: Path, *arguments: str, given: str = "") -> str:
    who = ("-c", "user.name=Rehearsal", "-c", "user.email=rehearsal@example.org")
    return subprocess.check_output(["git", *who, *arguments], cwd=folder, input=given, text=True).strip()


def publish_working_tree(origin: Path) -> None:
    """Commits it to main, with a change to samconfig.toml such as any release may make."""
    git(origin, "read-tree", "HEAD")
    git(origin, f"--work-tree={ROOT}", "add", "--all")
    changed = "# Changed by a release.\n" + git(origin, "show", "HEAD:samconfig.toml") + "\n"
    blob = git(origin, "hash-object", "-w", "--stdin", given=changed)
    git(origin, "update-index", "--cacheinfo", f"100644,{blob},samconfig.toml")
    commit = git(origin, "commit-tree", git(origin, "write-tree"), "-p", "HEAD", "-m", "The next release")
    git(origin, "update-ref", "refs/heads/main", commit)
    git(origin, "symbolic-ref", "HEAD", "refs/heads/main")


def live_settings(stack: Deployed) -> dict[str, str]:
    [described] = stack.cloud.client("cloudformation").describe_stacks(StackName=stack.name)["Stacks"]
    return {each["ParameterKey"]: each.get("ParameterValue", "") for each in described["Parameters"]}


def deploy_guided(clone: Path, cloud: Cloud, name: str, telegram_url: str) -> Deployed:
    chosen = CHOSEN | {"LocalEndpoint": cloud.url, "TelegramApiUrl": telegram_url}
    parameters = yaml_parse((clone / "template.yaml").read_text(encoding="utf-8"))["Parameters"]
    answers = [
        *(name, REGION, *(chosen.get(parameter, "") for parameter in parameters)),
        *("", "", "", "y"),  # Confirm changes, create roles, roll back; the URL needs no authentication.
        *("", "", "", "y"),  # Save the answers, in the usual file and environment; deploy.
    ]
    typed = "\n".join(answers) + "\n"
    sam("deploy", "--guided", "--no-progressbar", variables=sam_variables(cloud), cwd=clone, input=typed)
    stack = Deployed(cloud, name)
    settings = live_settings(stack)
    expected = chosen | {"DeletionProtection": "false"}
    check(expected.items() <= settings.items(), f"{name} runs {LAST_RELEASE} with its own settings", settings)
    # The template turns this on, and ministack drops that.
    cloud.client("dynamodb").update_continuous_backups(
        TableName=stack.table, PointInTimeRecoverySpecification={"PointInTimeRecoveryEnabled": True}
    )
    return stack


def put_to_use(clone: Path, stack: Deployed, telegram: BotApi) -> Operator:
    stack.connect(telegram)
    stack.run()
    writer = Person(telegram, stack.post, 7_000_000_001, "Writer")
    writer.say(f"/start {INVITE_CODE}")
    writer.say("/quiet off")
    writer.say("/away until next week")  # Holds the letter, however long the upgrade takes.
    with movable_clock(real_now() - timedelta(seconds=290), ticking=False):
        replies = writer.say(f"capsule: {LETTER} | deliver in 5 minutes")
    check("Sealed." in replies.text, f"{stack.name} seals a letter", replies)
    return Operator(clone, stack, writer, live_settings(stack))


def edit_samconfig(clone: Path, old: str, new: str) -> None:
    file = clone / "samconfig.toml"
    text = file.read_text(encoding="utf-8")
    if old not in text:
        sys.exit(f"{file} lacks {old}:\n{text}")
    file.write_text(text.replace(old, new), encoding="utf-8")


def documented_steps() -> str:
    page = (ROOT / "docs/operating.md").read_text(encoding="utf-8")
    return str(re.findall(r"```sh\n(.*?)```", page.partition("\n## Upgrading\n")[2], re.DOTALL)[0])


def run_in_terminal(operator: Operator, commands: str) -> subprocess.CompletedProcess[str]:
    """In the operator's own virtual environment, with every question answered yes."""
    activate = f". {operator.clone.name}-venv/bin/activate && cd {operator.clone.name} || exit"
    variables = sam_variables(operator.stack.cloud)
    variables |= {"TELEGRAM_BOT_TOKEN": TOKEN, "TIMECAPSULE_PASSPHRASE": "rehearsal"}
    keyboard, terminal = pty.openpty()
    try:
        os.write(keyboard, b"y\n" * 20)
        command = ["sh", "-c", f"{activate}\n{commands}"]
        return run_beside_sam(command, variables, cwd=operator.clone.parent, stdin=terminal, timeout=900)
    finally:
        os.close(keyboard)
        os.close(terminal)


def make_environment(clone: Path) -> None:
    """It borrows this one's packages, so that `pip install .` installs only the project."""
    folder = clone.with_name(f"{clone.name}-venv")
    venv.create(folder, symlinks=True, with_pip=True)
    [packages] = folder.glob("lib/python*/site-packages")
    (packages / "borrowed.pth").write_text(sysconfig.get_path("purelib"), encoding="utf-8")


def upgrade(operator: Operator) -> None:
    stack, name = operator.stack, operator.stack.name
    make_environment(operator.clone)
    done = run_in_terminal(operator, documented_steps())
    check(done.returncode == 0, f"{name}: every step succeeds", done.stdout + done.stderr)

    settings, wanted = live_settings(stack), operator.settings | {"DeletionProtection": "true"}
    check(wanted.items() <= settings.items(), f"{name}: every other setting is as it was", settings)
    table = stack.cloud.client("dynamodb").describe_table(TableName=stack.table)["Table"]
    policy = stack.cloud.client("cloudformation").get_stack_policy(StackName=name)["StackPolicyBody"]
    is_protected = str(table["DeletionProtectionEnabled"]).lower() == "true" and "Update:Replace" in policy
    is_same = Deployed(stack.cloud, name).table == stack.table
    check(is_same and is_protected, f"{name}: the table is the same, and protected", (table, policy))
    config = tomllib.loads((operator.clone / "samconfig.toml").read_text(encoding="utf-8"))
    saved = config["default"]["deploy"]["parameters"]["parameter_overrides"]
    is_saved = all(f"{key}={json.dumps(value)}" in saved for key, value in settings.items())
    check(is_saved, f"{name}: samconfig.toml holds the live settings for the next deployment", saved)

    own_link = re.search(r"outside AWS: \S+start=(\S+)", done.stdout)
    replies = operator.writer.say(f"/start {own_link[1]}").text if own_link else done.stdout
    check("now a keeper" in replies, f"{name}: the link from setup makes a keeper", replies)

    was_waiting, deadline = LETTER not in operator.writer.chat.text, time.monotonic() + 60
    operator.writer.say("/away off")
    while LETTER not in operator.writer.chat.text and time.monotonic() < deadline:
        stack.run()
        time.sleep(1)
    arrived = was_waiting and operator.writer.chat.text.count(LETTER) == 1
    check(arrived, f"{name}: the letter sealed before the upgrade arrives once", operator.writer.chat)
    done = run_in_terminal(operator, "timecapsule doctor")
    is_well = done.returncode == 0 and "ok     Version" in done.stdout
    check(is_well, f"{name}: the new version has run, and the doctor finds no fault", done.stdout)


def main() -> None:
    if subprocess.run(["git", "cat-file", "-e", LAST_RELEASE], cwd=ROOT, capture_output=True).returncode:
        sys.exit(f"Rehearsing an upgrade needs the commit {LAST_RELEASE}. Run git fetch --unshallow.")
    with ExitStack() as running:
        folder = Path(running.enter_context(tempfile.TemporaryDirectory()))
        origin, kept, fresh = folder / "origin.git", folder / "kept-clone", folder / "fresh-clone"
        git(folder, "clone", "--quiet", "--bare", "--shared", str(ROOT), str(origin))
        publish_working_tree(origin)
        for clone in (kept, fresh):
            git(folder, "clone", "--quiet", str(origin), str(clone))
        git(kept, "reset", "--quiet", "--hard", LAST_RELEASE)
        sam("build", cwd=kept)

        cloud, operators = running.enter_context(cloud_for_sam()), []
        for clone in (fresh, kept):  # Both deploy the one build, and only the last keeps what SAM saved.
            git(kept, "checkout", "--quiet", "samconfig.toml")
            telegram = BotApi()
            stack = deploy_guided(kept, cloud, clone.name, running.enter_context(serve(telegram)))
            operators.append(put_to_use(clone, stack, telegram))
        # As if the setting had since been changed from another machine.
        edit_samconfig(kept, r"StoragePerPersonMB=\"750", r"StoragePerPersonMB=\"100")
        # As the page says to begin in a fresh clone.
        edit_samconfig(
            fresh, 'stack_name = "timecapsule"', f'stack_name = "{fresh.name}"\nregion = "{REGION}"'
        )

        print(documented_steps(), end="", flush=True)
        with ThreadPoolExecutor() as pool:
            list(pool.map(upgrade, operators))


if __name__ == "__main__":
    main()
