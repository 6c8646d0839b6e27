"""Talking to the operator."""

import os
import re
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager

import click
from rich.console import Console
from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn, TimeElapsedColumn

from timecapsule_cli.operator.failure import Failure
from timecapsule_cli.operator.finding import Finding
from timecapsule_cli.operator.redact import hide_passphrase

PASSPHRASE = "TIMECAPSULE_PASSPHRASE"

# Control characters but tab and line feed, and the marks that reorder the text after them.
_ACTIVE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")

yes_option = click.option("--yes", "-y", is_flag=True, help="Ask nothing, and take yes for every answer.")


def inert(text: str) -> str:
    """Spells out whatever a terminal would obey."""
    return _ACTIVE.sub(lambda found: ascii(found[0])[1:-1], text)


def say(text: str = "") -> None:
    encoding = sys.stdout.encoding or "utf-8"
    click.echo(inert(text).encode(encoding, "backslashreplace").decode(encoding))


def warn(text: str) -> None:
    click.secho(inert(text), err=True, fg="yellow")


def warn_of(findings: Iterable[Finding]) -> None:
    for finding in findings:
        warn(f"{finding.what} {finding.fix}")


def fail_if_any(problems: Sequence[str], summary: str) -> None:
    """For work that went on past some damage, and must not look like a clean success."""
    for problem in problems:
        warn(problem)
    if problems:
        raise Failure(summary)


def has_terminal() -> bool:
    return sys.stdin is not None and sys.stdin.isatty()


def ask(question: str, *, yes: bool) -> bool:
    if not yes and not has_terminal():
        raise Failure(f"{question} There is no terminal to ask on; --yes answers yes.")
    return yes or click.confirm(question, default=None, err=True)


def confirm(question: str, *, yes: bool) -> None:
    if not ask(question, yes=yes):
        raise Failure("Stopped, and nothing has changed.")


def passphrase(*, yes: bool, is_new: bool = False) -> str:
    given = os.environ.get(PASSPHRASE)
    if not given:
        if yes or not has_terminal():
            raise Failure(f"Set {PASSPHRASE}, or run this in a terminal without --yes to be asked for it.")
        given = str(click.prompt("Passphrase", hide_input=True, confirmation_prompt=is_new, err=True))
    try:
        given.encode()
    except UnicodeEncodeError:
        raise Failure("The passphrase is not UTF-8 text. Set the terminal to UTF-8, and try again.") from None
    hide_passphrase(given)
    return given


@contextmanager
def progress(doing: str, total: int) -> Iterator[Callable[[int], None]]:
    """Yields a function that takes how much is done. Without a terminal it shows nothing."""
    console = Console(stderr=True)
    columns = TextColumn(doing), BarColumn(), TaskProgressColumn(), TimeElapsedColumn()
    with Progress(*columns, console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task(doing, total=total)
        yield lambda done: bar.update(task, completed=done)
