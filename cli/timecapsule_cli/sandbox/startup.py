"""Starts the harness, runs the conversation, and takes everything down again."""

import io
import sys
from contextlib import ExitStack, suppress
from pathlib import Path
from zoneinfo import ZoneInfo

from timecapsule.embedding import files
from timecapsule_cli.harness.bot import Bot, skipped_waits
from timecapsule_cli.harness.clock import movable_clock, real_now
from timecapsule_cli.harness.cloud import local_cloud
from timecapsule_cli.harness.feeds import serve_feeds
from timecapsule_cli.harness.outgoing import Outgoing
from timecapsule_cli.harness.stack import deploy
from timecapsule_cli.harness.telegram.api import BotApi
from timecapsule_cli.harness.telegram.server import serve
from timecapsule_cli.operator.terminal import progress
from timecapsule_cli.sandbox.conversation import Conversation
from timecapsule_cli.sandbox.files import Downloads
from timecapsule_cli.sandbox.screen import Screen


def run(zone: ZoneInfo, language: str, save_to: Path | None) -> None:
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    screen = Screen(zone, Downloads(save_to))
    with suppress(KeyboardInterrupt, EOFError), ExitStack() as running:
        _fetch_model()
        with screen.busy("Starting a local AWS and a stand-in Telegram"):
            telegram = BotApi()
            telegram_url = running.enter_context(serve(telegram))
            parameters = {"Access": "open", "HomeTimezone": zone.key, "TelegramApiUrl": telegram_url}
            feeds = running.enter_context(serve_feeds())
            parameters["TrustedCalendarHosts"] = feeds.host
            stack = deploy(running.enter_context(local_cloud()), "sandbox", parameters)
            clock = running.enter_context(movable_clock(real_now(), ticking=True))
            running.enter_context(skipped_waits(clock))
            outgoing = Outgoing()
            running.enter_context(outgoing.watching())
            bot = Bot(stack, telegram, clock, outgoing)
            bot.app_language = language
            bot.set_up()
        Conversation(bot, screen, feeds).run()
    screen.farewell()


def _fetch_model() -> None:
    if files.find_folder() is None:
        try:
            with progress(f"Fetching {files.NAME} for recall", files.SIZE) as show:
                files.fetch(show)
        except files.FetchFailed as failure:
            print(failure, file=sys.stderr)
