"""The words with which a writer orders a delivery, before its date."""

from timecapsule.language.dates.language import OrderWords

# "This" is the letter in "open this on Friday", and part of the date in "open this Friday".
_AFTER_LETTER = "on|in|at|to|for|when|every|each|until|till|before|next|tomorrow|back"
_LETTER = rf"(?:\s+(?:this(?:\s+letter)?|it)(?=\s+(?:{_AFTER_LETTER})\b))?"

ORDERS = OrderWords(
    verb=rf"deliver{_LETTER}(?:\s+back(?=\s+to\b))?",
    noun="delivery",
    everyday=(
        rf"(?:please\s+)?(?:(?:don['’]?t|do\s+not|not\s+to\s+be)\s+(?:open(?:ed)?|read|sen[dt]|deliver(?:ed)?){_LETTER}"
        r"\s+(?:until|till?|before)"
        rf"|(?:to\s+be\s+(?:opened|read|sent|delivered)|open|send|unlock|unseal|deliver){_LETTER}(?:\s+back(?=\s))?"
        r"|(?:keep\s+)?(?:seal(?:ed)?|lock(?:ed)?)\s+(?:until|till))"
    ),
    in_prose=r"deliver(?:y|ed)?",
    before_date=frozenset({"on", "at", "in"}),
)
