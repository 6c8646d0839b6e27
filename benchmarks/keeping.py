"""What the keepers' copy and the keepsake take, and the most memory that one run can need."""

from datetime import UTC, datetime
from random import Random

from benchmarks import seed
from benchmarks.builds import DELIVERY, WEBHOOK, Builds
from benchmarks.container import Container, Invocation, container
from benchmarks.diaries import large_diaries, with_vectors
from benchmarks.exporting import SIZES, diary_of, flatness, noise
from benchmarks.feed import MOST_LINES_OF_NOTES, children_of_a_run, crowded, ten_years
from benchmarks.importing import load_the_model
from benchmarks.report import Row, require
from benchmarks.world import world, writer
from timecapsule.calendar.limits import CHILDREN
from timecapsule.domain.keepers import LINK_LASTS, KeeperLink, link_id
from timecapsule.domain.limits import FILE_BYTES
from timecapsule.domain.recipients import new_code
from timecapsule.storage import items
from timecapsule_cli.harness.feeds import serve_feeds
from timecapsule_cli.harness.functions import tick_event
from timecapsule_cli.harness.person import Person
from timecapsule_cli.harness.stack import Stack

FAMILY, YEARS = 5, 10
_GOAL_CPU_SECONDS, _GOAL_MEGABYTES = 10, 200
_FEEDS_AT_ONCE = 6
_REST_OF_A_KEEPSAKE = 15_500_000


def rows(builds: Builds) -> list[Row]:
    copies, keepsakes = zip(*(_with_a_diary(builds, characters) for characters in SIZES), strict=True)
    return [
        _daily_copy(builds),
        flatness("Keepers' copy of words that do not compress", list(copies)),
        flatness("Keepsake of someone with such a diary", list(keepsakes)),
    ]


def make_keeper(stack: Stack, person: Person) -> None:
    code = new_code()
    seed.store(stack, [items.stack_item(KeeperLink(link_id(code), datetime.now(UTC) + LINK_LASTS))])
    require("now a keeper" in person.say(f"/start {code}").text, "Nobody became a keeper")


def copied_bytes(keeper: Person) -> int:
    require(keeper.account.pinned, "No copy was pinned")
    return sum(len(m.file.data) for m in keeper.chat if m.file and str(m.file.name).endswith(".age"))


def _run(delivery: Container) -> Invocation:
    return delivery.invoke(tick_event(datetime.now(UTC)))


def _daily_copy(builds: Builds) -> Row:
    """Each has written an entry a day and a letter a week, of which half have come back."""
    with (
        world() as (stack, telegram),
        large_diaries(stack) as diaries,
        container(stack, WEBHOOK, builds.product(WEBHOOK)) as webhook,
        container(stack, DELIVERY, builds.product(DELIVERY), **diaries.variables) as delivery,
    ):
        family = [writer(telegram, webhook) for _ in range(FAMILY)]
        for person in family:
            person.say("/start")
        for person in family:
            letters, entries = 26 * YEARS, 365 * YEARS
            history = seed.history(stack, person.id, datetime.now(UTC), YEARS, letters, letters, entries)
            everything = sorted(with_vectors(history), key=lambda item: item["sk"])
            diaries.hold(everything, whole=True)
            seed.store(stack, (item for item in everything if not item["sk"].startswith("ENTRY")))
        make_keeper(stack, family[0])
        run, size = _run(delivery), copied_bytes(family[0])
    return Row(
        f"The daily copy, for {FAMILY} people with {YEARS} years of history",
        f"{run.cpu:.1f} s of CPU and {run.peak:.0f} MB, for a copy of {size / 1e6:.0f} MB",
        f"under {_GOAL_CPU_SECONDS} s and {_GOAL_MEGABYTES} MB",
        run.cpu < _GOAL_CPU_SECONDS and run.peak < _GOAL_MEGABYTES,
    )


def _with_a_diary(builds: Builds, characters: int) -> tuple[Invocation, Invocation]:
    """The run that makes the copy and the one that makes the keepsake, each in a new process."""
    with (
        world() as (stack, telegram),
        large_diaries(stack) as diaries,
        container(stack, WEBHOOK, builds.product(WEBHOOK)) as webhook,
    ):
        person = writer(telegram, webhook)
        person.say("capsule: Hello. | deliver in 10 years")
        diary = list(diary_of(stack, person, characters, noise))
        diaries.hold(diary)
        diaries.hold(diary, whole=True)
        person.say("/keepsake")
        with container(stack, DELIVERY, builds.product(DELIVERY), **diaries.variables) as delivery:
            keepsake = _run(delivery)
        require(_has(person, "keepsake.html"), "No keepsake arrived")
        make_keeper(stack, person)
        with container(stack, DELIVERY, builds.product(DELIVERY), **diaries.variables) as delivery:
            copy = _run(delivery)
        require(copied_bytes(person) > characters / 2, "The copy lacks the diary")
    return copy, keepsake


def fullest_run(builds: Builds) -> list[Row]:
    """The function's peak, with the model loaded, plus its children's, as if all came at the same moment."""
    now, largest = datetime.now(UTC), Random(0).randbytes(FILE_BYTES)
    with (
        serve_feeds() as feeds,
        world(TrustedCalendarHosts=feeds.host) as (stack, telegram),
        container(stack, WEBHOOK, builds.product(WEBHOOK)) as webhook,
        container(stack, DELIVERY, builds.product(DELIVERY)) as delivery,
    ):
        load_the_model(writer(telegram, webhook), delivery)
        author = writer(telegram, webhook)
        for caption in ("diary: A film.", "capsule: A film. | deliver in 10 years") * 2:
            author.attach("document", largest, caption, name="film.bin")
        # With one of those this fills the keepsake, which is put together in memory.
        author.attach("document", largest[:_REST_OF_A_KEEPSAKE], "capsule: More. | deliver in 20 years")
        seed.store(stack, diary_of(stack, author, SIZES[0], noise))
        calendars = [crowded(now)] * CHILDREN + [ten_years("Europe/Berlin", now, MOST_LINES_OF_NOTES)] * (
            _FEEDS_AT_ONCE - CHILDREN
        )
        for calendar in calendars:
            writer(telegram, webhook).say(f"/calendar {feeds.publish(calendar)}")
        author.say("/export")
        author.say("/keepsake")
        make_keeper(stack, author)
        children = sum(sorted(children_of_a_run(delivery))[-CHILDREN:])
        require(len(feeds.requests) >= _FEEDS_AT_ONCE and children, "The calendars were not read")
        require(_has(author, ".zip") and _has(author, "keepsake.html"), "The export or keepsake is missing")
        require(copied_bytes(author) > 2 * FILE_BYTES, "The copy lacks the files")
    own = delivery.last.peak
    return [
        Row(
            f"One run: export, keepsake and copy with 20 MB files, and {_FEEDS_AT_ONCE} feeds of 20 MB",
            f"{own + children:.0f} MB: {own:.0f} MB, and {children:.0f} MB in {CHILDREN} child processes",
            f"under {delivery.memory_goal:.0f} MB",
            own + children < delivery.memory_goal,
        )
    ]


def _has(person: Person, ending: str) -> bool:
    return any(message.file and str(message.file.name).endswith(ending) for message in person.received)
