"""Plain words in English."""

from timecapsule.domain.talk.english import (
    despair,
    features,
    interruptions,
    letters,
    phrases,
    requests,
    spellings,
)
from timecapsule.domain.talk.language import Language
from timecapsule.domain.talk.reader import Reader

ENGLISH = Language(
    spellings=spellings.SPELLINGS,
    phrases=phrases.PHRASES | despair.PHRASES | letters.PHRASES | features.PHRASES,
    rules=requests.RULES,
    lead_rules=features.LEAD_RULES,
    draft_rules=interruptions.DRAFT_RULES,
    interview_rules=interruptions.INTERVIEW_RULES,
    break_lengths=requests.BREAK_LENGTHS,
    despair=despair.DESPAIR,
    recall_trigger=requests.RECALL_TRIGGER,
    letters=letters.LETTERS,
)
READER = Reader(ENGLISH)
