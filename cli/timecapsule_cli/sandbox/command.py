"""`timecapsule sandbox`. This module imports without the sandbox extra, so that `--help` always works."""

import os
import re
from importlib.util import find_spec
from pathlib import Path
from zoneinfo import ZoneInfo, available_timezones

import click

from timecapsule.language.languages import DEFAULT, NAMES, find_language

_EXTRA = ("ministack", "samtranslator", "time_machine")


def _read_zone(context: click.Context, option: click.Parameter, name: str) -> ZoneInfo:
    known = {zone.lower(): zone for zone in available_timezones()}
    if name.lower() not in known:
        raise click.BadParameter(f"{name} is not an IANA zone name, such as Europe/Berlin.")
    return ZoneInfo(known[name.lower()])


def _read_language(context: click.Context, option: click.Parameter, name: str) -> str:
    if code := find_language(name):
        return code
    if not re.fullmatch(r"(?ai)[a-z]{2,3}([-_][a-z0-9]{2,8})*", name):
        raise click.BadParameter(f"{name} is not a language code, such as de, ja or zh-hans.")
    return name.lower().replace("_", "-")


@click.command()
@click.option(
    "--timezone", "zone", default="UTC", show_default=True, callback=_read_zone, help="The bot's home zone."
)
@click.option(
    "--language",
    default=DEFAULT,
    show_default=True,
    callback=_read_language,
    help=f"Your Telegram app's language, as any code. The bot speaks {', '.join(NAMES)}.",
)
@click.option(
    "--save-to",
    type=click.Path(file_okay=False, path_type=Path),
    help="Where files from the bot are saved. By default, a new temporary folder.",
)
def sandbox(zone: ZoneInfo, language: str, save_to: Path | None) -> None:
    """Chat with the real bot on this machine, with a clock that can jump."""
    if os.name != "posix":
        raise click.ClickException("The sandbox needs Linux or macOS. On Windows, run it in WSL.")
    if not all(find_spec(module) for module in _EXTRA):
        raise click.ClickException('The sandbox extra is missing. In a clone, run: pip install ".[sandbox]"')

    from timecapsule_cli.harness.tether import ServerFailed
    from timecapsule_cli.sandbox.startup import run

    try:
        run(zone, language, save_to)
    except ServerFailed as error:
        raise click.ClickException(str(error)) from None
