"""Answers that come from all of the diary: a count, a year, or an entry by chance."""

import re
from collections.abc import Iterable, Iterator
from datetime import date
from hashlib import blake2b
from heapq import nsmallest

from timecapsule.chat.remembering import interviews
from timecapsule.chat.turn import Turn
from timecapsule.domain import limits
from timecapsule.domain.capsule import Kind
from timecapsule.domain.memories import Entry
from timecapsule.domain.reply import Tap
from timecapsule.domain.zones import is_southern
from timecapsule.language.dates.values.past import Period
from timecapsule.messages import recall as says
from timecapsule.messages.contents import FORWARDED_FROM
from timecapsule.messages.dates import day_text
from timecapsule.messages.wording import Text
from timecapsule.recall import Match, Memory, Recollection, Verdict, count_mentions
from timecapsule.recall.query import is_within
from timecapsule.recall.recollection import Missing
from timecapsule.recall.year import highlights
from timecapsule.render.recall import narrate
from timecapsule.render.replies import button, command_button, rows
from timecapsule.render.year_in_review import year_in_review
from timecapsule.storage.searchable import Memories
from timecapsule.telegram.updates import Message


def count_entries(turn: Turn, period: Period | None) -> None:
    entries, by_day = Memories(turn.services.table, turn.person), dict[date, int]()
    for entry in entries:
        by_day[entry.written_on] = by_day.get(entry.written_on, 0) + 1
    days = sorted(day for day in by_day if period is None or is_within(day, period))
    if days:
        _say_count(
            turn,
            sum(map(by_day.__getitem__, days)),
            days[0],
            days[-1],
            says.ENTRIES_ON_ONE_DAY,
            says.ENTRIES_FROM_TO,
        )
    else:
        turn.quote(turn.language.rich(says.NO_ENTRIES_THEN if by_day else says.NOTHING_TO_SEARCH))
    note_if_cut_short(turn, entries)


def count_subject(turn: Turn, subject: str) -> None:
    delivered = turn.records.delivered()
    own = Memories(turn.services.table, turn.person, [c for c in delivered if not c.signed])
    language, in_the_south = turn.settings.language, is_southern(turn.settings.zone)
    found = count_mentions(subject, own, today=turn.today, language=language, is_southern=in_the_south)
    if found and found.count:
        _say_count(
            turn, found.count, found.days[0], found.days[-1], says.MENTIONS_ON_ONE_DAY, says.MENTIONS_FROM_TO
        )
    else:
        is_nowhere = interviews.not_in_questions(turn, delivered, Missing((subject,)))
        nothing = (says.NOTHING_WITH if is_nowhere else says.ONLY_IN_A_QUESTION)(
            words=says.QUOTATION(words=subject)
        )
        turn.quote(turn.language.rich(nothing if found else says.WHAT_TO_LOOK_FOR))
    note_if_cut_short(turn, own)


def show_year(turn: Turn, asked_for: int | None) -> None:
    """With no year named it is this one, or in January the last. If that is empty, it is the other."""
    this_year, delivered = turn.today.year, turn.records.delivered()
    years = [asked_for] if asked_for else sorted([this_year - 1, this_year], reverse=turn.today.month > 1)
    for year in years:
        letters = [
            c for c in delivered if c.kind is Kind.LETTER and not c.signed and c.written_on.year == year
        ]
        memories = Memories(turn.services.table, turn.person, letters)
        own = _OwnWords(turn, memories, year)
        chosen = highlights(own, year, turn.settings.language)
        if review := year_in_review(year, own.entries, delivered, chosen):
            book = rows(command_button(says.MAKE_IT_A_BOOK, "book", year)) if own.entries or letters else ()
            turn.quote(turn.language.rich(review), book)
            break
    else:
        turn.quote(turn.language.rich(says.NOTHING_THAT_YEAR(year=str(years[0]))))
    note_if_cut_short(turn, memories)


def show_random(turn: Turn, asked: Message, page: int) -> None:
    """The message that asks shuffles the diary, and "Another" goes on in that order, so none comes twice."""
    entries = Memories(turn.services.table, turn.person)
    shuffled = ((blake2b(f"{asked.key} {each.key}".encode()).digest(), each.key) for each in entries)
    keys = [key for _, key in nsmallest(page + 2, shuffled)]
    found = entries.reread([Memory(key, turn.today, "", "entry") for key in keys[page : page + 1]])
    if not (found and found[0]):
        turn.quote(turn.language.rich(says.NO_OTHER_ENTRY if keys else says.NOTHING_TO_SEARCH))
        return
    one = Recollection(Verdict.GOOD, (Match(found[0], 0, True),), is_whole_diary=True)
    choices = rows(button(says.READ_IN_FULL, Tap.READ, found[0].id), button(says.ANOTHER, Tap.MORE, page + 1))
    told = narrate(
        one, today=turn.today, language=turn.language, entries=turn.records.many(Entry, [found[0].key])
    )
    turn.quote(told, choices, reply_to=asked.id)
    if not page:
        note_if_cut_short(turn, entries)


def note_if_cut_short(turn: Turn, read: Memories) -> None:
    if read.is_cut_short:
        turn.say(says.ONLY_THE_NEWEST(millions=limits.DIARY_CHARACTERS // 10**6))


class _OwnWords:
    """Passes on all but the entries that were forwarded from someone else, and counts that year's."""

    def __init__(self, turn: Turn, memories: Iterable[Memory], year: int) -> None:
        self._memories, self._year, self.entries = memories, year, 0
        before, _, after = turn.language.plain(FORWARDED_FROM(name="\0")).partition("\0")
        self._forwarded = re.compile(f"{re.escape(before)}.+{re.escape(after)}$", re.MULTILINE)

    def __iter__(self) -> Iterator[Memory]:
        for memory in self._memories:
            self.entries += memory.kind == "entry" and memory.written_on.year == self._year
            if not self._forwarded.match(memory.text):
                yield memory


def _say_count(turn: Turn, count: int, first: date, last: date, on_one_day: Text, from_to: Text) -> None:
    if first == last:
        said = on_one_day(count=count, date=day_text(first))
    else:
        said = from_to(count=count, first=day_text(first), last=day_text(last))
    turn.quote(turn.language.rich(said))
