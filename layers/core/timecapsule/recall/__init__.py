"""Finding what a person wrote, and knowing when there is no record of it."""

from timecapsule.recall.excerpt import Excerpt, excerpt
from timecapsule.recall.ranking import latest_first, recall
from timecapsule.recall.recollection import Match, Memory, Outcome, Recollection

__all__ = ["Excerpt", "Match", "Memory", "Outcome", "Recollection", "excerpt", "latest_first", "recall"]
