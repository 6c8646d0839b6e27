"""The doctor's checks that capsules can open, and do go out."""

from collections.abc import Iterator, Sequence
from datetime import datetime, timedelta

from timecapsule import clock
from timecapsule.archive.parcel import unsealed
from timecapsule.domain.agenda import OVERDUE, first_chance
from timecapsule.domain.capsule import Capsule, SealedPiece, Status
from timecapsule.domain.cards import HeldCard
from timecapsule.domain.feeds import calendar_of
from timecapsule.domain.recipients import KnownWriter
from timecapsule.storage import people, runs
from timecapsule.storage.incoming import letters_for, sources_of
from timecapsule.storage.people import Holdings
from timecapsule.storage.secrets import Secret
from timecapsule.storage.table import Table
from timecapsule.storage.unseal import Keyring
from timecapsule_cli.operator import keys, terminal
from timecapsule_cli.operator.english import count
from timecapsule_cli.operator.finding import Advice, Fault, Finding
from timecapsule_cli.operator.stack import Note, Stack
from timecapsule_cli.operator.stack_checks import SETUP

RUN_STALE = timedelta(minutes=30)  # Six ticks.
_NAMED = 10


def check_keys(stack: Stack, everyone: Sequence[Holdings]) -> Iterator[Finding]:
    held = Keyring(stack.read(Secret.PRIVATE_KEY) or "").public_keys
    public, in_use = stack.read(Secret.PUBLIC_KEY), keys.keys_in_use(everyone)
    if not held:
        yield Fault("The private key is missing or damaged.", keys.PUT_BACK if in_use else SETUP)
        return
    for key in sorted(in_use - held):
        yield Fault(f"Capsules are sealed to a key that is missing, {key}.", keys.PUT_BACK)
    if public not in held:
        problem = "does not match the private key" if public else "is missing"
        yield Fault(f"The public key {problem}.", keys.PUT_BACK if public in in_use else SETUP)
    if set(runs.read_log(stack.table).sealed_to) - held - in_use:
        yield Fault("The self-check is looking for a key that no capsule uses any more.", SETUP)
    if stack.read(Note.KEY_SAVED) != keys.fingerprint(held):
        yield Advice("No saved copy of the seal key is on record.", SETUP)


def check_last_run(stack: Stack) -> Iterator[Finding]:
    finished_at = runs.read_log(stack.table).finished_at
    fix = "Mend any fault above, and wait five minutes. If it stays, read DeliveryFunction's logs."
    if finished_at is None:
        yield Fault("No delivery run has finished yet.", fix)
    elif clock.now() - finished_at > RUN_STALE:
        yield Fault(f"No delivery run has finished since {finished_at:%Y-%m-%d %H:%M} UTC.", fix)


def check_model(stack: Stack) -> Iterator[Finding]:
    if runs.read_log(stack.table).lacks_model:
        yield Advice(
            "The functions have no model, so recall searches by words alone.",
            "Run make model where huggingface.co can be reached, then sam build and sam deploy.",
        )


def check_capsules(
    stack: Stack, everyone: Sequence[Holdings], unreadable: Sequence[str]
) -> Iterator[Finding]:
    now, overdue, held = clock.now(), list[str](), dict[int, int]()
    by_id = {holdings.person.id: holdings for holdings in everyone}
    for holdings in everyone:
        if not holdings.person.delivery.blocked:
            due = _due_by(stack.table, now - OVERDUE, holdings, by_id)
            overdue += (f"{c.id} of {holdings.person.id}" for c in due)
        elif due := _due_by(stack.table, now, holdings, by_id):
            held[holdings.person.id] = len(due)
    if overdue:
        yield Fault(
            f"{count(len(overdue), 'capsule')} overdue by more than a day: {_some(overdue)}.",
            "Mend any fault above. If it stays, search DeliveryFunction's logs for these ids.",
        )
    if held:
        yield Advice(
            f"{count(sum(held.values()), 'capsule')} held for people who have blocked the bot or left "
            f"Telegram: {_some([str(person_id) for person_id in held])}.",
            "They go out when the person returns. For a new account, run timecapsule move OLD NEW.",
        )
    if unreadable:
        yield Fault(
            f"Items are damaged or from a newer release, in {_some(unreadable)}.",
            "Install and deploy the newest release. If it stays, see A damaged item in docs/operating.md.",
        )


def check_seals(stack: Stack, everyone: Sequence[Holdings]) -> Iterator[Finding]:
    """Opens every waiting piece and shows none, so that damage is found while a backup can still mend it."""
    keyring, damaged = Keyring(stack.read(Secret.PRIVATE_KEY) or ""), []
    held = keyring.public_keys
    with terminal.progress("Trying the seals", len(everyone)) as show:
        for done, holdings in enumerate(everyone):
            show(done)
            for capsule in holdings.capsules.values():
                if capsule.status is Status.SEALED and held.issuperset(capsule.sealed_to):
                    pieces = people.find_pieces(stack.table, holdings.person, capsule, SealedPiece).values()
                    if sum(unsealed(p.sealed, keyring) is not None for p in pieces) < len(capsule.pieces):
                        damaged.append(f"{capsule.id} of {holdings.person.id}")
    if damaged:
        yield Fault(
            f"{count(len(damaged), 'capsule')} would not open: {_some(damaged)}.",
            "Unless it has just been deleted, see A damaged item in docs/operating.md.",
        )


def _due_by(
    table: Table, moment: datetime, holdings: Holdings, writers: dict[int, Holdings]
) -> list[Capsule]:
    sealed = (
        capsule
        for capsule in holdings.capsules.values()
        if capsule.status is Status.SEALED and not capsule.to
    )
    me = holdings.person.id
    sources = sources_of(table, me, holdings.writers.values(), holdings.of(HeldCard).values())
    incoming = (
        each.letter
        for writer, theirs in sources.items()
        for name, card in theirs.items()
        for each in letters_for(me, KnownWriter(writer, name), writers.get(writer), card)
    )
    calendar = calendar_of(holdings.subjects)
    return [
        c for c in (*sealed, *incoming) if (at := first_chance(c, holdings.person, calendar)) and at <= moment
    ]


def _some(names: Sequence[str]) -> str:
    more = f" and {len(names) - _NAMED:,} more" if len(names) > _NAMED else ""
    return ", ".join(names[:_NAMED]) + more
