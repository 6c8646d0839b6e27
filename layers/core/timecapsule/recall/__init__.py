"""Finding what a person wrote, and knowing when there is no record of it."""

from timecapsule.recall.excerpt import Excerpt, excerpt
from timecapsule.recall.ranking import count_mentions, latest_first, recall
from timecapsule.recall.recollection import Match, Memory, Recollection, Verdict

__all__ = [
    "Excerpt",
    "Match",
    "Memory",
    "Recollection",
    "Verdict",
    "count_mentions",
    "excerpt",
    "latest_first",
    "recall",
]
