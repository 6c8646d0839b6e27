"""What one run leaves for the next, and for the webhook and the operator."""

from datetime import date, datetime

from timecapsule.frozen import frozen


@frozen
class RunLog:
    finished_at: datetime | None = None
    checked_on: date | None = None
    sealed_to: tuple[str, ...] = ()  # Every public key that a capsule has been seen sealed to.
    missing_keys: tuple[str, ...] = ()  # The public keys whose private halves the last run did not have.
    keepers: tuple[int, ...] = ()  # So that a run with no keeper reads nothing more.
    lacks_model: bool = False
    release: str = ""  # The version that made the last run. 1.0.0 did not say.
