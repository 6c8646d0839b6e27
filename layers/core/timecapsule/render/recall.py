"""A recollection, told as a friend would tell it."""

from collections.abc import Iterable, Mapping
from datetime import date, timedelta

from dateutil.relativedelta import relativedelta

from timecapsule.domain.capsule import Capsule
from timecapsule.domain.memories import Entry
from timecapsule.domain.richtext import RichText, Span, styled
from timecapsule.messages import recall as messages
from timecapsule.messages.dates import ago, day_text, month_name
from timecapsule.messages.language import ENGLISH, Language
from timecapsule.messages.wording import Joined, Text, Wording, in_style, lines, paragraphs, sentences
from timecapsule.recall import Excerpt, Match, Memory, Recollection, Verdict, excerpt
from timecapsule.recall.recollection import Missing, Order
from timecapsule.render.entries import file_mentions
from timecapsule.render.questions import asked_in

# Telegram drops formatting past 100 entities, and a page in bold would be no help anyway.
_MOST_BOLD = 12
_AS_GOOD_AS_THIS_WEEK = timedelta(days=3)

_WITHOUT_MATCHES = {
    Verdict.NO_RECORD: messages.NO_RECORD,
    Verdict.NOTHING_STORED: messages.NOTHING_TO_SEARCH,
    Verdict.NOTHING_ASKED: messages.WHAT_TO_LOOK_FOR,
}


def narrate(
    recollection: Recollection,
    *,
    today: date,
    language: Language = ENGLISH,
    capsules: Iterable[Capsule] = (),
    entries: Iterable[Entry] = (),
) -> RichText:
    """`capsules` give the interviews' questions, and `entries` their files. Looser matches come last."""
    if recollection.verdict in _WITHOUT_MATCHES:
        return language.rich(_WITHOUT_MATCHES[recollection.verdict])
    shown, page = recollection.matches, recollection.page
    if not shown:
        return language.rich(messages.NO_MORE_MATCHES)
    told = sorted(shown, key=lambda match: (not match.good, match.memory.written_on, match.place))
    sure, by_id = any(match.good for match in shown), {capsule.id: capsule for capsule in capsules}
    quotations, files = [], {entry.message: file_mentions(entry) for entry in entries}
    for number, match in enumerate(told):
        memory = match.memory
        same_day = number > 0 and told[number - 1].memory.written_on == memory.written_on
        part = excerpt(memory.text, recollection.clues, match.closest_at)
        quotations.append(
            lines(
                _lead(memory, today, same_day=same_day, loose=sure and not match.good),
                _question(memory, by_id),
                quotation(memory.text, part),
                files.get(memory.key),
                _why_it_mattered(recollection, part) if match is shown[0] and not page else None,
            )
        )
    is_summed_up = sure and page == 0 and not recollection.is_whole_diary
    anniversary = _anniversary(shown, today) if is_summed_up else None
    reply = paragraphs(
        sentences(_what_is_missing(recollection.missing), _opening(recollection, sure=sure, page=page)),
        *quotations,
        sentences(_pattern(recollection), _last_wrote(recollection), anniversary) if is_summed_up else None,
        messages.INVITATION if anniversary else None,  # After every search it would be noise.
        None if sure else messages.IF_THAT_IS_NOT_IT,
    )
    return language.rich(reply)


def _what_is_missing(missing: Missing | None) -> Text | None:
    if missing is None:
        return None
    *some, last = (messages.QUOTATION(words=word) for word in missing.words)
    joined = messages.ONE_AND_ANOTHER if missing.only_together else messages.ONE_OR_ANOTHER
    words = joined(some=Joined(tuple(some), ", "), last=last) if some else last
    return (messages.NOTHING_WITH_ALL if missing.only_together else messages.NOTHING_WITH)(words=words)


def _opening(recollection: Recollection, *, sure: bool, page: int) -> Text | None:
    """With none, the story opens with its date."""
    if not sure:
        return messages.MIGHT_BE_RELATED
    if page:
        return messages.MORE_MATCHES
    if recollection.order:
        return messages.EARLIEST if recollection.order is Order.FIRST else messages.LATEST
    return messages.FOUND if recollection.is_yes_or_no else None


def _lead(memory: Memory, today: date, *, same_day: bool, loose: bool) -> Text:
    leads = messages.LEADS_FROM_ANOTHER if memory.author else messages.LEADS[memory.kind]
    day = day_text(memory.written_on)
    if same_day:
        return (leads.loose_same_day if loose else leads.good_same_day)(date=day, author=memory.author)
    return (leads.loose if loose else leads.good)(
        date=day, author=memory.author, ago=ago(memory.written_on, today)
    )


def _question(memory: Memory, capsules: Mapping[str, Capsule]) -> Wording | None:
    if memory.question and memory.key in capsules:
        return in_style("italic", asked_in(capsules[memory.key])[memory.question - 1])
    return None


def quotation(whole: str, part: Excerpt) -> RichText | Text:
    before = "…" if whole[: part.start].strip() else ""
    after = "…" if whole[part.end :].strip() else ""
    text = before + whole[part.start : part.end] + after
    if not text:
        return messages.NO_WORDS
    shift = len(before) - part.start
    bold = (Span("bold", start + shift, end + shift) for start, end in part.matched[:_MOST_BOLD])
    return RichText(text, (Span("blockquote", 0, len(text)), *bold))


def opening_of(entry: Entry) -> RichText | Text:
    return quotation(entry.text.text, excerpt(entry.text.text, ()))


def _why_it_mattered(recollection: Recollection, quoted: Excerpt) -> Wording | None:
    """Their own sentence, unless it has just been quoted. Failing that, what they did about the memory."""
    memory, _, good, _ = recollection.matches[0]
    if recollection.reason:
        start, end = recollection.reason
        if quoted.start <= start and end <= quoted.end:
            return None
        return lines(messages.IN_THEIR_OWN_WORDS, styled(memory.text[start:end], "blockquote"))
    if recollection.answered_on:
        return messages.WROTE_BACK(date=day_text(recollection.answered_on))
    return messages.SEALED_IT if good and memory.kind != "entry" and not memory.author else None


def _last_wrote(recollection: Recollection) -> Text | None:
    """Only if the latest match, whose day the pattern gives, is somebody else's letter."""
    days, all_days = recollection.occurrences.own_days, recollection.occurrences.days
    if len(days) > 1 and days[-1] != all_days[-1] and not recollection.by_date_alone:
        return messages.LAST_WROTE(date=day_text(days[-1]))
    return None


def _anniversary(shown: Iterable[Match], today: date) -> Text | None:
    week = today.isocalendar()[:2]
    for day in sorted(match.memory.written_on for match in shown if match.good):
        for year in range(max(day.year + 1, today.year - 1), today.year + 2):
            anniversary = day + relativedelta(year=year)
            if anniversary.isocalendar()[:2] == week or abs(anniversary - today) <= _AS_GOOD_AS_THIS_WEEK:
                return messages.ANNIVERSARY(count=year - day.year, date=day_text(day))
    return None


def _pattern(recollection: Recollection) -> Wording | None:
    """Counts good matches only: a habit is a claim, and a loose match is no ground for one."""
    count, days = recollection.occurrences.count, recollection.occurrences.days
    if len(days) < 2:
        return None
    first, last = days[0], days[-1]
    if recollection.by_date_alone:
        return messages.WROTE_IN_THAT_TIME(count=count, first=day_text(first), last=day_text(last))
    is_yearly = len({day.year for day in days}) >= 3 and len({day.month for day in days}) == 1
    return sentences(
        messages.MENTIONS_FROM_TO(count=count, first=day_text(first), last=day_text(last)),
        messages.ALWAYS_IN(month=month_name(first)) if is_yearly else None,
    )
