"""`timecapsule doctor`. It changes nothing."""

from collections.abc import Callable, Iterable
from functools import cache

import click

from timecapsule_cli.operator import capsule_checks, inventory, keepers, protection, stack_checks, terminal
from timecapsule_cli.operator.english import count
from timecapsule_cli.operator.failure import Command, Failure, explain
from timecapsule_cli.operator.finding import Fault, Finding
from timecapsule_cli.operator.stack import find_stack, stack_options


@click.command(cls=Command)
@stack_options
def doctor(yes: bool, **where: str | None) -> None:
    """Check all that a capsule's return depends on, and give the fix for each fault."""
    stack = find_stack(**where)
    read_table = cache(lambda: inventory.everyone(stack.table))
    checks: dict[str, Callable[[], Iterable[Finding]]] = {
        "Stack": lambda: stack_checks.check_stack(stack),
        "Version": lambda: stack_checks.check_version(stack),
        "Protection": lambda: protection.check_protection(stack),
        "Secrets": lambda: stack_checks.check_secrets(stack),
        "Seal key": lambda: capsule_checks.check_keys(stack, read_table()[0]),
        "Webhook": lambda: stack_checks.check_webhook(stack),
        "Bot settings": lambda: stack_checks.check_bot_settings(stack),
        "Schedules": lambda: stack_checks.check_schedules(stack),
        "Alarms": lambda: stack_checks.check_alarms(stack),
        "Keepers": lambda: keepers.check_keepers(stack, read_table()[0]),
        "Backups": lambda: stack_checks.check_backups(stack),
        "Last run": lambda: capsule_checks.check_last_run(stack),
        "Recall": lambda: capsule_checks.check_model(stack),
        "Capsules": lambda: capsule_checks.check_capsules(stack, *read_table()),
        "Seals": lambda: capsule_checks.check_seals(stack, read_table()[0]),
    }
    faults = 0
    for name, check in checks.items():
        findings = _findings(check)
        if not findings:
            _show("ok", "green", name)
        for finding in findings:
            is_fault = isinstance(finding, Fault)
            faults += is_fault
            _show(*(("FAULT", "red") if is_fault else ("advice", "yellow")), f"{name}: {finding.what}")
            _show("", "reset", f"Fix: {finding.fix}")
    if faults:
        raise Failure(f"Found {count(faults, 'fault')}. Start with the first.")
    terminal.say("No faults.")


def _findings(check: Callable[[], Iterable[Finding]]) -> list[Finding]:
    """A check that cannot finish is a fault, and no reason to skip the others."""
    findings: list[Finding] = []
    try:
        findings.extend(check())
    except Exception as error:
        findings.append(Fault("This could not be checked.", explain(error)))
    return findings


def _show(mark: str, colour: str, text: str) -> None:
    click.secho(f"{mark:<7}", fg=colour, nl=False)
    terminal.say(text)
