"""A recollection, told as a friend would tell it."""

from datetime import date

from timecapsule.domain.recall import Memory, Outcome, Recollection, excerpt
from timecapsule.domain.richtext import RichText, Span, styled
from timecapsule.messages import recall as messages
from timecapsule.messages.dates import ago, between_days, day_text, month_name, month_text
from timecapsule.messages.language import ENGLISH, Language
from timecapsule.messages.wording import Text, lines, paragraphs

PAGE = 3
# Telegram drops formatting past 100 entities, and a page in bold would be no help anyway.
_MOST_BOLD = 12

_WITHOUT_MATCHES = {
    Outcome.NO_RECORD: messages.NO_RECORD,
    Outcome.NOTHING_STORED: messages.NOTHING_TO_SEARCH,
    Outcome.NOTHING_ASKED: messages.WHAT_TO_LOOK_FOR,
}


def narrate(
    recollection: Recollection, *, today: date, page: int = 0, language: Language = ENGLISH
) -> tuple[RichText, bool]:
    """The whole reply, and whether another page follows."""
    if recollection.outcome in _WITHOUT_MATCHES:
        return language.rich(_WITHOUT_MATCHES[recollection.outcome]), False
    shown = recollection.matches[page * PAGE : (page + 1) * PAGE] if page >= 0 else ()
    if not shown:
        return language.rich(messages.NO_MORE_MATCHES), False
    told = sorted(shown, key=lambda match: (match.memory.written_on, match.place))
    sure = any(match.good for match in shown)
    quotations = []
    for number, match in enumerate(told):
        memory = match.memory
        same_day = number > 0 and told[number - 1].memory.written_on == memory.written_on
        lead = _lead(memory, today, same_day=same_day, loose=sure and not match.good)
        quotations.append(lines(lead, _quotation(memory, recollection), styled(memory.id, "code")))
    reply = paragraphs(
        _opening(sure=sure, page=page),
        *quotations,
        _pattern(recollection) if page == 0 else None,
        None if sure else messages.IF_THAT_IS_NOT_IT,
    )
    return language.rich(reply), len(recollection.matches) > (page + 1) * PAGE


def _opening(*, sure: bool, page: int) -> Text:
    if not sure:
        return messages.MIGHT_BE_RELATED
    return messages.MORE_MATCHES if page else messages.REMEMBERED


def _lead(memory: Memory, today: date, *, same_day: bool, loose: bool) -> Text:
    leads = messages.LEADS_FROM_ANOTHER if memory.author else messages.LEADS[memory.kind]
    day = day_text(memory.written_on)
    if same_day:
        return (leads.loose_same_day if loose else leads.good_same_day)(date=day, author=memory.author)
    return (leads.loose if loose else leads.good)(
        date=day, author=memory.author, ago=ago(memory.written_on, today)
    )


def _quotation(memory: Memory, recollection: Recollection) -> RichText | Text:
    part = excerpt(memory.text, recollection.clues)
    before = "…" if memory.text[: part.start].strip() else ""
    after = "…" if memory.text[part.end :].strip() else ""
    text = before + memory.text[part.start : part.end] + after
    if not text:
        return messages.NO_WORDS
    shift = len(before) - part.start
    bold = (Span("bold", start + shift, end + shift) for start, end in part.matched[:_MOST_BOLD])
    return RichText(text, (Span("blockquote", 0, len(text)), *bold))


def _pattern(recollection: Recollection) -> Text | None:
    """Counts good matches only: a habit is a claim, and a loose match is no ground for one."""
    good = [match for match in recollection.matches if match.good]
    days = sorted({match.memory.written_on for match in good})
    if len(days) < 2:
        return None
    first, last = days[0], days[-1]
    gives_range = len(good) > PAGE and (first.year, first.month) != (last.year, last.month)
    is_yearly = len({day.year for day in days}) >= 3 and len({day.month for day in days}) == 1
    if recollection.by_date_alone:
        message = messages.WROTE_IN_THAT_TIME
    elif gives_range:
        message = messages.COMES_UP_FROM_TO_ALWAYS_IN if is_yearly else messages.COMES_UP_FROM_TO
    else:
        message = messages.COMES_UP_ALWAYS_IN if is_yearly else messages.COMES_UP
    return message(
        count=len(good),
        duration=between_days(first, last).bare,
        first=month_text(first),
        last=month_text(last),
        month=month_name(first),
    )
