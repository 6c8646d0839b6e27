"""What a warm seal and an idle run ask of the outside world."""

from collections import Counter
from datetime import timedelta

from benchmarks import seed
from benchmarks.cold_start import LETTER
from benchmarks.meter import Meter
from benchmarks.report import Row, require
from benchmarks.world import bot_in_this_process
from timecapsule_cli.harness.bot import TICK_SECONDS, Bot

FEW, MANY, LETTERS_EACH = 1000, 100_000, 20


def warm_seal() -> list[Row]:
    with bot_in_this_process() as bot, bot.outgoing.watching():
        person = bot.person()
        person.say(LETTER)
        bot.advance(minutes=1)
        bot.outgoing.clear()
        require("Sealed" in person.say(LETTER).text, "Nothing was sealed")
        dynamodb, telegram = bot.outgoing.count("dynamodb"), bot.outgoing.count("telegram")
        others = bot.outgoing.count() - dynamodb - telegram
    result = f"{dynamodb} DynamoDB, {telegram} Telegram, {others} other"
    return [Row("Calls for a warm seal", result, "at most 3 and 2", dynamodb <= 3 and telegram <= 2)]


def idle_run() -> list[Row]:
    with bot_in_this_process() as bot, Meter().running() as meter:
        bot.run()  # The day's first run also checks the webhook.
        few = _tick(bot, meter, range(FEW // LETTERS_EACH))
        many = _tick(bot, meter, range(FEW // LETTERS_EACH, MANY // LETTERS_EACH))

    def told(used: Counter[str]) -> str:
        calls = (
            f"{used['dynamodb calls']} DynamoDB, {used['ssm calls']} SSM, {used['telegram calls']} Telegram"
        )
        return f"{calls}; {used['items read']} items read"

    return [
        Row(f"Calls for a run with nothing due, {FEW:,} capsules waiting", told(few)),
        Row(f"… and {MANY:,} waiting", told(many), "the same", few == many),
    ]


def _tick(bot: Bot, meter: Meter, newcomers: range) -> Counter[str]:
    for number in newcomers:
        due = bot.now + timedelta(days=1 + number % 29)
        # Content would double the seeding, and a run could reach it only through a counted read.
        seed.store(bot.stack, seed.waiting(bot.stack, number + 1, due, letters=LETTERS_EACH, content=False))
    bot.advance(seconds=TICK_SECONDS)
    meter.take()
    bot.telegram.calls.clear()
    require(bot.run()["status"] == "HEARTBEAT_OK", "The run found something to do")
    return meter.take() + Counter({"telegram calls": len(bot.telegram.calls)})
