"""Plain words in English."""

from timecapsule.language.en.requests.spellings import SPELLINGS
from timecapsule.language.requests.language import gather_tables

TALK = gather_tables(__name__, SPELLINGS)
