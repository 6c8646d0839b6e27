"""The `timecapsule` command."""

import importlib
import keyword

import click

from timecapsule import VERSION

# Each command's module holds a click command of the same name.
COMMANDS = {
    "sandbox": "timecapsule_cli.sandbox.command",
    "setup": "timecapsule_cli.operator.setup",
    "doctor": "timecapsule_cli.operator.doctor",
    "backup": "timecapsule_cli.operator.backup",
    "restore": "timecapsule_cli.operator.restore",
    "open": "timecapsule_cli.operator.open",
    "move": "timecapsule_cli.operator.move",
    "import": "timecapsule_cli.operator.importing",
    "keepers": "timecapsule_cli.operator.keepers",
    "people": "timecapsule_cli.operator.people",
    "remove": "timecapsule_cli.operator.remove",
}


class LazyGroup(click.Group):
    """Imports a command when it is asked for, so that none pays for another's imports."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        name = f"{cmd_name}_" if keyword.iskeyword(cmd_name) else cmd_name
        command: click.Command = getattr(importlib.import_module(COMMANDS[cmd_name]), name)
        return command


@click.group(cls=LazyGroup, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(VERSION, prog_name="timecapsule")
def main() -> None:
    """Try out, set up and look after a Time Capsule bot."""
