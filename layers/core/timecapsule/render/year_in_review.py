"""One year: its counts, and a few of the person's own words."""

from collections.abc import Sequence

from timecapsule.domain.capsule import Capsule, Kind
from timecapsule.messages import recall as messages
from timecapsule.messages.dates import day_text
from timecapsule.messages.wording import Wording, details, in_style, lines, paragraphs
from timecapsule.recall import Match, excerpt
from timecapsule.render.recall import quotation


def year_in_review(
    year: int, entries: int, delivered: Sequence[Capsule], highlights: Sequence[Match]
) -> Wording | None:
    """None if there is nothing to tell of."""
    letters = [capsule for capsule in delivered if capsule.kind is Kind.LETTER]
    written = sum(letter.written_on.year == year and not letter.signed for letter in letters)
    opened = sum((letter.delivered_on or letter.written_on).year == year for letter in letters)
    if not (entries or written or opened):
        return None
    counts = details(
        messages.ENTRY_COUNT(count=entries),
        messages.LETTERS_WRITTEN(count=written) if written else None,
        messages.LETTERS_OPENED(count=opened) if opened else None,
    )
    quotations = (
        lines(
            in_style("bold", day_text(memory.written_on)),
            quotation(memory.text, excerpt(memory.text, (), start)),
        )
        for memory, _, _, start in highlights
    )
    return paragraphs(lines(in_style("bold", messages.YOUR_YEAR(year=str(year))), counts), *quotations)
