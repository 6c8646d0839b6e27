"""What small actions read at two sizes of history, and what a long draft writes."""

from collections.abc import Callable
from datetime import timedelta

from benchmarks import seed
from benchmarks.meter import Meter
from benchmarks.report import Row, require
from benchmarks.world import bot_in_this_process
from timecapsule.domain.limits import SEALED_CAPSULES
from timecapsule_cli.harness.bot import TICK_SECONDS, Bot

WAITING, OPENED, ENTRIES = SEALED_CAPSULES - 1, 2000, 3650  # One more is sealed, which reaches the limit.
DRAFTS = 100, 200, 400
AFTER_A_SEAL, ON_THIS_DAY, SHOWN = "The tick after a seal", "/onthisday", "shown"


def rows() -> list[Row]:
    with bot_in_this_process() as bot, Meter().running() as meter:
        drafts = [_write_units(bot, meter, messages) for messages in DRAFTS]
    with bot_in_this_process() as bot, Meter().running() as meter:
        few, many = _items_read(bot, meter, years=1), _items_read(bot, meter, years=10)
    idle, shown = many.pop(AFTER_A_SEAL), (few[SHOWN], many.pop(SHOWN))
    on_this_day = few[ON_THIS_DAY], many.pop(ON_THIS_DAY)
    return [
        Row(
            f"{AFTER_A_SEAL}, with {SEALED_CAPSULES:,} capsules waiting and {OPENED:,} opened",
            f"{idle} items read",
            "none",
            idle == 0,
        ),
        *(
            Row(
                f"Items read by {action}, at a tenth of that history and at all of it",
                f"{few[action]} and {read}",
                "under twice",
                read < 2 * few[action],
            )
            for action, read in many.items()
        ),
        Row(
            f"Items read by {ON_THIS_DAY}, whose answer grows with the years",
            "{} and {}, to show {} and {} writings".format(*on_this_day, *shown),
            "under twice for each one shown",
            on_this_day[1] / shown[1] < 2 * on_this_day[0] / shown[0],
        ),
        Row(
            "Write units for a draft of {}, {} and {} messages".format(*DRAFTS),
            "{:,}, {:,} and {:,}".format(*drafts),
            "in proportion, within 5%",
            drafts[-1] / drafts[0] <= 1.05 * DRAFTS[-1] / DRAFTS[0],
        ),
    ]


def _items_read(bot: Bot, meter: Meter, *, years: int) -> dict[str, int]:
    read: dict[str, int] = {}

    def measure(name: str, action: Callable[[], object], expected: str) -> None:
        bot.advance(seconds=TICK_SECONDS)
        meter.take()
        shown = action()
        read[name] = meter.take()["items read"]
        require(expected in str(getattr(shown, "text", shown)), f"{name} did not show {expected!r}")

    person = bot.person()
    person.say("/start")
    sizes = (total * years // 10 for total in (WAITING, OPENED, ENTRIES))
    seed.store(bot.stack, seed.history(bot.stack, person.id, bot.now, years, *sizes))
    person.say("capsule: the one that comes back | deliver in 10 minutes")
    measure(AFTER_A_SEAL, bot.run, "HEARTBEAT_OK")
    measure("delivering one", bot.run, "DELIVERED")
    person.say("diary: plums")
    entry = person.last
    measure("editing an entry", lambda: person.edit(entry, "diary: pears"), "Saved with your edit")
    person.say("undo")

    def delete() -> object:
        answer = person.press("Yes, delete")
        bot.run()
        return answer

    measure("deleting it", delete, "Deleted")
    measure(ON_THIS_DAY, lambda: person.say("/onthisday"), str((bot.now - timedelta(days=365)).year))
    read[SHOWN] = person.received[-1].text.count(" ago")
    measure("a page of /list", lambda: person.say("/list"), "Page 1 of")
    measure("a page of /opened", lambda: person.say("/opened"), "Page 1 of")
    return read


def _write_units(bot: Bot, meter: Meter, messages: int) -> int:
    person = bot.person()
    person.say("/capsule")
    meter.take()
    for number in range(messages):
        bot.advance(seconds=1)
        person.say(f"Line {number} of a letter that is written a little at a time.")
    require("Sealed" in person.say("in 6 months").text, "The draft was not sealed")
    return meter.take()["write units"]
