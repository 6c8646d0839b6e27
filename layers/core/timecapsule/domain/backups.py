"""What a backup says of itself."""

from datetime import datetime

from timecapsule.frozen import frozen


@frozen
class Manifest:
    made_at: datetime
    stack: str
    bot: int | None = None
