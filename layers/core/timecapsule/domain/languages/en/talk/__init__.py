"""Plain words in English."""

from timecapsule.domain.languages.en.talk import (
    despair,
    features,
    interruptions,
    letters,
    phrases,
    requests,
    spellings,
)
from timecapsule.domain.talk.language import TalkTables, in_order

TALK = TalkTables(
    spellings=spellings.SPELLINGS,
    phrases=phrases.PHRASES | despair.PHRASES | letters.PHRASES | features.PHRASES,
    rules=in_order(requests.PATTERNS, features.PATTERNS),
    lead_rules=features.LEAD_RULES,
    draft_rules=interruptions.DRAFT_RULES,
    interview_rules=interruptions.INTERVIEW_RULES,
    break_lengths=requests.BREAK_LENGTHS,
    despair=despair.DESPAIR,
    recall_trigger=requests.RECALL_TRIGGER,
    letters=letters.LETTERS,
)
