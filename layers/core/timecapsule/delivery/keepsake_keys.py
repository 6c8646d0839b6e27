"""The key that opens keepsakes, which keepers get on a sheet to print."""

import threading

from timecapsule import clock
from timecapsule.delivery.context import Run
from timecapsule.domain.ids import short_id
from timecapsule.domain.keepsakes import KeepsakeKey
from timecapsule.storage import stack_records
from timecapsule.storage.seal import seal_text
from timecapsule.storage.secrets import Secret

_making = threading.Lock()  # Only one run works at a time, so this is enough to make just one.


def keepsake_keys(run: Run) -> dict[str, str]:
    """By id, the oldest first. It makes one if there is none, and raises Unreadable if one does not open."""
    with _making:
        stored = stack_records.read_all(run.services.table, KeepsakeKey) or [_new_key(run)]
    in_order = sorted(stored, key=lambda key: (key.made_at, key.id))
    return {key.id: run.keyring.unseal_text(key.sealed) for key in in_order}


def _new_key(run: Run) -> KeepsakeKey:
    from timecapsule.render.keepsake import new_key

    sealed = seal_text(new_key(), run.services.secrets.get(Secret.PUBLIC_KEY))
    run.keyring.unseal_text(sealed)  # One that nothing opens must not be kept.
    key = KeepsakeKey(short_id(sealed, 10), sealed, clock.now())
    stack_records.write(run.services.table, key)
    return key
