"""Plays the operator in the story of a lost AWS account, with the real commands."""

from pathlib import Path
from tempfile import TemporaryDirectory

from timecapsule.storage.secrets import Secret
from timecapsule_cli.harness.bot import Bot
from timecapsule_cli.operator import keepers
from timecapsule_cli.operator.restore import restore
from timecapsule_cli.operator.stack import find_stack


class Operator:
    def __init__(self, bot: Bot) -> None:
        self._bot = bot
        self.keeper: int | None = None  # The first to have been given a link.
        self.saved_key: str | None = None  # That of the account which was lost.

    def keeper_link(self, person_id: int) -> str:
        self.keeper = self.keeper or person_id
        return keepers.new_link(find_stack(self._bot.stack.name, None, None))

    def lose_aws(self) -> None:
        """All that is left is the saved key."""
        self.saved_key = self._bot.stack.stored_secrets()[Secret.PRIVATE_KEY]
        self._bot.start_afresh()

    def restore(self) -> None:
        """Raises ClickException as the command does."""
        with TemporaryDirectory() as folder:
            key_file = Path(folder, "seal.key")
            key_file.write_text(self.saved_key or "", encoding="utf-8")
            source = ["--keeper", str(self.keeper), "--key-file", str(key_file)]
            restore.main([*source, "--stack", self._bot.stack.name, "--yes"], standalone_mode=False)
