"""What fits in one Telegram message."""

from typing import NamedTuple

from timecapsule.domain.capsule import Position
from timecapsule.domain.content import Media
from timecapsule.domain.reply import Buttons
from timecapsule.domain.richtext import RichText

TEXT_LIMIT = 4096  # Code points.
CAPTION_LIMIT = 1024
ENTITY_LIMIT = 100  # Past this Telegram drops formatting without a word.
ENTITY_BYTES = 9000  # Their combined size, addresses included, is capped near 9,500.


class Part(NamedTuple):
    """One message of a capsule on its way out."""

    text: RichText
    position: Position  # How much of the capsule has gone out once this has.
    media: Media | None = None
    piece: str = ""
    halves: "tuple[Part, Part] | None" = None  # Of a live photo: its still and its motion.
    buttons: Buttons = ()
