"""A keepsake is one file with all that a person has sealed, which opens with no bot at all."""

from dataclasses import replace
from datetime import datetime, timedelta

from timecapsule.domain.stored import Stored
from timecapsule.frozen import frozen

EVERYTHING = "all"  # The id of the keepsake that is not for one recipient.
REFRESH_AFTER = timedelta(hours=12)


@frozen
class Keepsake(Stored):
    """One that is in a person's chat, and is kept up to date there."""

    id: str  # EVERYTHING, or a recipient's id.
    message: str = ""  # Its key.
    digest: str = ""  # Of what it holds.

    def carried(self, same_chat: bool) -> "Keepsake":
        return replace(self, message=self.message if same_chat else "", digest="")


@frozen
class KeepsakeKey(Stored):
    """There are several only after a restore, and each keepsake then opens with any of them."""

    id: str
    sealed: str
    made_at: datetime
