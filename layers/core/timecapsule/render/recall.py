"""A recollection, told as a friend would tell it."""

from datetime import date

from timecapsule.domain.recall import Memory, Outcome, Recollection, excerpt
from timecapsule.domain.richtext import RichText, Span, join, styled
from timecapsule.render.dates import ago, count, day_text, span_text

PAGE = 3
# Telegram drops formatting past 100 entities, and a page in bold would be no help anyway.
_MOST_BOLD = 12

_WITHOUT_MATCHES = {
    Outcome.NO_RECORD: "I don't have a record of that — can you tell me more?",
    Outcome.NOTHING_STORED: (
        'No diary entries to search yet. To add one, send "diary:" and a few words about your day.'
    ),
    Outcome.NOTHING_ASKED: "What shall I look for? Give me a name, a place or a topic.",
}
_WROTE = {
    "entry": "you wrote",
    "letter": "you wrote in a letter to yourself",
    "interview": "you said in your interview",
}


def narrate(recollection: Recollection, *, today: date, page: int = 0) -> tuple[RichText, bool]:
    """The whole reply, and whether another page follows."""
    if recollection.outcome in _WITHOUT_MATCHES:
        return RichText(_WITHOUT_MATCHES[recollection.outcome]), False
    shown = recollection.matches[page * PAGE : (page + 1) * PAGE] if page >= 0 else ()
    if not shown:
        return RichText("That's all I found. Try another name, place or topic."), False
    told = sorted(shown, key=lambda match: (match.memory.written_on, match.place))
    sure = any(match.good for match in shown)
    parts: list[RichText | str] = [_opening(sure=sure, page=page)]
    for number, match in enumerate(told):
        lead = _lead(match.memory, told[number - 1].memory if number else None, today)
        aside = " (a looser match)" if sure and not match.good else ""
        quotation = _quotation(match.memory, recollection)
        parts.append(join([f"{lead}{aside}:", quotation, styled(match.memory.id, "code")], "\n"))
    if page == 0 and (pattern := _pattern(recollection)):
        parts.append(pattern)
    if not sure:
        parts.append("If that's not it, give me a name, a place or a date.")
    return join(parts, "\n\n"), len(recollection.matches) > (page + 1) * PAGE


def _opening(*, sure: bool, page: int) -> str:
    if not sure:
        return "I found something that might be related."
    return "There's more." if page else "Yes, I remember."


def _lead(memory: Memory, previous: Memory | None, today: date) -> str:
    again = previous is not None and previous.written_on == memory.written_on
    when = "that same day" if again else ago(memory.written_on, today)
    return f"On {day_text(memory.written_on)}, {when}, {_WROTE[memory.kind]}"


def _quotation(memory: Memory, recollection: Recollection) -> RichText:
    part = excerpt(memory.text, recollection.clues)
    before = "…" if memory.text[: part.start].strip() else ""
    after = "…" if memory.text[part.end :].strip() else ""
    text = before + memory.text[part.start : part.end] + after
    if not text:
        return RichText("(no words)")
    shift = len(before) - part.start
    bold = (Span("bold", start + shift, end + shift) for start, end in part.matched[:_MOST_BOLD])
    return RichText(text, (Span("blockquote", 0, len(text)), *bold))


def _pattern(recollection: Recollection) -> str | None:
    """Counts good matches only: a habit is a claim, and a loose match is no ground for one."""
    good = [match for match in recollection.matches if match.good]
    days = sorted({match.memory.written_on for match in good})
    if len(days) < 2:
        return None
    entries = count(len(good), "entry", "entries")
    span = span_text(days[0], days[-1])
    if recollection.by_date_alone:
        return f"You wrote {entries} in that time, over {span}."
    pattern = f"It comes up in {entries} over {span}"
    first, last = f"{days[0]:%B %Y}", f"{days[-1]:%B %Y}"
    if len(good) > PAGE and first != last:
        pattern += f", from {first} to {last}"
    if len({day.year for day in days}) >= 3 and len({day.month for day in days}) == 1:
        pattern += f", always in {days[0]:%B}"
    return pattern + "."
