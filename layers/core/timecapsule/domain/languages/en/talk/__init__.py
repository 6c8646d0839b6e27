"""Plain words in English."""

from timecapsule.domain.languages.en.talk.spellings import SPELLINGS
from timecapsule.domain.talk.language import gather_tables

TALK = gather_tables(__name__, SPELLINGS)
