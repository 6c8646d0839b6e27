"""The keepsake, one encrypted HTML file of sealed capsules, and the sheet with the key that opens it."""

from timecapsule.render.keepsake.capsules import Kept
from timecapsule.render.keepsake.keys import new_key
from timecapsule.render.keepsake.reading import (
    DamagedKeepsake,
    ReadCapsule,
    WrongKey,
    is_keepsake,
    open_keepsake,
)
from timecapsule.render.keepsake.sheet import sheet_html
from timecapsule.render.keepsake.writing import write_keepsake

__all__ = [
    "DamagedKeepsake",
    "Kept",
    "ReadCapsule",
    "WrongKey",
    "is_keepsake",
    "new_key",
    "open_keepsake",
    "sheet_html",
    "write_keepsake",
]
