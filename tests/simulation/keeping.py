"""A keeper's life. For some days their chat holds the copy, and the stack is lost at moments among those.

Each loss is restored into a spare stack, which knows nothing of the live one. Everyone else's history goes on
in the live one, so one seed can lose the stack several times.
"""

import io
import math
import re
from tempfile import mkdtemp

from tests.simulation.model import keepers
from tests.simulation.model.ledger import Broken
from tests.simulation.model.rules import DAY, HOUR
from tests.simulation.phone import Command, Run

_AGE = b"age-encryption.org/"
_INCOMPLETE = "All the rest is restored"
_RUNS_TO_BLANK = 10  # Faults may stop a few.
_LONGEST_DAYS = 20  # A copy reads every capsule each day, which would soon be most of a play's time.


def keep(phone, since, folder):
    ledger, chance, plan = phone.ledger, phone.chance, phone.plan
    states = ledger.keepers[phone.id] = []
    yield from phone.rest(since + chance.uniform(0.1, 0.4) * plan.days * DAY)
    yield from _outlast_outage(phone)
    adding = Command(("keepers", "--add"))
    yield adding
    yield from phone.say(f"/start {re.search(r'start=(.+)', adding.printed[-1])[1]}")
    for _ in range(plan.losses):
        seen = len(states)
        yield phone.now() + chance.uniform(0.5, 1) * min(_LONGEST_DAYS, plan.days / 6) * DAY / plan.losses
        yield from _outlast_outage(phone)
        if chance.random() < 0.25 and phone.person.account.pinned:
            yield from _lose_stack(phone, states[-1], folder, through_the_bot=True)
        elif states[seen:]:
            yield from _lose_stack(phone, chance.choice(states[seen:]), folder, through_the_bot=False)
    yield Command(("keepers", "--remove", phone.id))
    yield from _await_blanking(phone, states)
    yield from phone.rest(math.inf)


def _await_blanking(phone, states):
    """They do not rest meanwhile, so the stack that made the copy stays the live one."""
    for _ in range(_RUNS_TO_BLANK):
        yield phone.now() + HOUR
        yield from _outlast_outage(phone)
        yield Run()
        if not (states and any(data.startswith(_AGE) for data in states[-1].values())):
            return
    phone.ledger.breach(Broken.LEFT_OVER, f"chat {phone.id}", "still holds the copy of a former keeper")


def _outlast_outage(phone):
    while phone.weather.is_outage:
        yield phone.now() + HOUR


def _lose_stack(phone, documents, folder, *, through_the_bot):
    """`documents` are the chat's at the moment of the loss, which may be between any two calls of a run."""
    ledger, key = phone.ledger, phone.aws.live.key
    pinned = next((documents[each] for each in phone.person.account.pinned if each in documents), b"")
    earlier = ledger.keepers[phone.id][: ledger.keepers[phone.id].index(documents)]
    if not pinned.startswith(_AGE):
        if any(
            state.get(each, b"").startswith(_AGE) for state in earlier for each in phone.person.account.pinned
        ):
            ledger.breach(Broken.LOST, "the keeper's copy", "was blanked while they were a keeper")
        return
    saved = folder / mkdtemp(dir=folder)
    for number, data in documents.items():
        (saved / f"file ({number})").write_bytes(data)
    (saved / "seal.key").write_text(str(key))
    source = ("--keeper", phone.id) if through_the_bot else (saved,)
    with phone.aws.spare() as stack:
        words = ("restore", *source, "--key-file", saved / "seal.key")
        if (yield Command(words, with_runs=False, may_refuse=_INCOMPLETE)):
            ledger.breach(Broken.LOST, "the keeper's copy", "could not be restored whole")
    revealed = " ".join(stack.contents().words.values())
    keepers.check_restored(ledger, _begun_at(pinned, key), revealed, stack.files())
    ledger.played[f"stacks restored from a keeper's {'chat' if through_the_bot else 'saved documents'}"] += 1


def _begun_at(pinned, key):
    # Imported here, since a bug is planted as its module is first imported.
    from timecapsule.archive.documents import opened
    from timecapsule.storage.unseal import Keyring

    with opened(io.BytesIO(pinned), Keyring(str(key))) as (manifest, members):
        list(members)
        return manifest.made_at.timestamp()
