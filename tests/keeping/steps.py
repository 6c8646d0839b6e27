"""Keepers, their chats, and the loss of a stack."""

import re
import shutil
from datetime import timedelta
from pathlib import Path

from tests.operator.commands import timecapsule
from tests.others.story import code_in


def new_keeper(bot, name="Ana"):
    keeper = bot.person(name)
    assert "now a keeper" in keeper.say(
        f"/start {code_in(timecapsule('keepers', '--add', on=bot).succeeded())}"
    )
    bot.run_requested()
    keeper.unread()
    return keeper


def next_day(bot):
    bot.run(bot.now + timedelta(days=1))


def documents(person, ending=""):
    return [message for message in person.chat if message.file and message.file.name.endswith(ending)]


def pinned(keeper):
    return keeper.account.messages[max(keeper.account.pinned)]


def download(bot, keeper):
    """Saves the chat under names that say nothing, and the key. Returns the arguments that name both."""
    shutil.rmtree("chat", ignore_errors=True)
    Path("chat").mkdir()
    for message in documents(keeper):
        Path("chat", f"file ({message.id})").write_bytes(message.file.data)
    if key := bot.stack.stored_secrets().get("seal-private-key"):
        Path("seal.key").write_text(key)
    return "chat", "--key-file", "seal.key"


def held(bot, keeper):
    """What `open` shows of the copy in their chat."""
    return timecapsule("open", *download(bot, keeper), "--diary").succeeded().text


def keepsake_key(keeper):
    [sheet] = documents(keeper, "key.html")
    return re.search(rb"\b[A-Z0-9]{5}(?:-[A-Z0-9]{5}){5}\b", sheet.file.data)[0].decode()
