"""Answers a question about the diary. It reads only entries and delivered capsules."""

from collections.abc import Sequence
from dataclasses import replace

from timecapsule.chat.remembering import interviews, looking_back, vectors, whole_diary
from timecapsule.chat.turn import Turn
from timecapsule.domain.capsule import Capsule, Kind
from timecapsule.domain.memories import Entry
from timecapsule.domain.prompt import Awaited
from timecapsule.domain.reply import Tap
from timecapsule.domain.zones import is_southern
from timecapsule.language.diary_questions import Asked, DiaryQuestion, read_diary_question
from timecapsule.messages.recall import CLOSEST_ENTRIES, READ_IN_FULL
from timecapsule.messages.remembering import MORE
from timecapsule.recall import Recollection, Verdict, latest_first, recall
from timecapsule.render.recall import narrate
from timecapsule.render.replies import button, rows
from timecapsule.storage.searchable import Memories
from timecapsule.telegram.updates import Message


def answer(turn: Turn, asked: Message, question: str, page: int = 0, *, closest: bool = False) -> None:
    in_the_south = is_southern(turn.settings.zone)
    match read_diary_question(question, turn.today, turn.settings.language, is_southern=in_the_south):
        case DiaryQuestion(Asked.THIS_DAY):
            looking_back.this_day(turn, "")
        case DiaryQuestion(Asked.RANDOM_ENTRY):
            whole_diary.show_random(turn, asked, page)
        case DiaryQuestion(Asked.COUNT_MENTIONS, subject):
            whole_diary.count_subject(turn, subject)
        case DiaryQuestion(Asked.COUNT_ENTRIES, period=period):
            whole_diary.count_entries(turn, period)
        case DiaryQuestion(Asked.YEAR, year=year):
            whole_diary.show_year(turn, year)
        case DiaryQuestion(Asked.INTERVIEW, year=year):
            interviews.show_interview(turn, year)
        case DiaryQuestion(Asked.CHANGE, topic=topic):
            looking_back.compare(turn, str(topic))
        case read:
            _search(turn, asked, question, read, page, closest=closest)


def has_an_answer(turn: Turn, question: str) -> bool:
    """Among their entries, by words alone."""
    entries, language = Memories(turn.services.table, turn.person), turn.settings.language
    found = recall(question, entries, today=turn.today, language=language, reread=entries.reread)
    return bool(found.matches) and not found.by_date_alone


def show_latest(turn: Turn, asked: Message, page: int) -> None:
    entries = Memories(turn.services.table, turn.person)
    _tell(turn, asked, latest_first(entries, reread=entries.reread, page=page))


def _search(
    turn: Turn, asked: Message, question: str, read: DiaryQuestion | None, page: int, *, closest: bool
) -> None:
    """An interview's answer that fits comes first. The diary then adds only what it is sure of."""
    delivered = turn.records.delivered()
    if answers := interviews.answers_that_fit(turn, delivered, question, read):
        delivered = [capsule for capsule in delivered if capsule.kind is not Kind.INTERVIEW]
        if not page:
            looking_back.show(turn, *answers)
    memories = Memories(turn.services.table, turn.person, delivered)
    recollection = recall(
        question,
        memories,
        today=turn.today,
        language=turn.settings.language,
        is_southern=is_southern(turn.settings.zone),
        reread=memories.reread,
        compare=None if answers else vectors.comparer(turn),
        closest=closest,
        page=page,
    )
    if answers and not page and (recollection.verdict is not Verdict.GOOD or recollection.by_date_alone):
        return
    if missing := recollection.missing:
        recollection = replace(recollection, missing=interviews.not_in_questions(turn, delivered, missing))
    if recollection.verdict is Verdict.NOTHING_ASKED:
        turn.expect(Awaited.RECALL)
    if recollection.verdict is not Verdict.NOTHING_STORED:
        vectors.note_what_is_lacking(turn, memories)
    if not page:
        whole_diary.note_if_cut_short(turn, memories)
    _tell(turn, asked, recollection, delivered, closest=closest)


def _tell(
    turn: Turn,
    asked: Message,
    recollection: Recollection,
    delivered: Sequence[Capsule] = (),
    *,
    closest: bool = False,
) -> None:
    keys = (match.memory.key for match in recollection.matches if match.memory.kind == "entry")
    entries = turn.records.many(Entry, keys)
    text = narrate(
        recollection, today=turn.today, language=turn.language, capsules=delivered, entries=entries
    )
    # The best comes first, since a reply to the story is linked to the first.
    ids = dict.fromkeys(match.memory.id for match in recollection.matches)
    choices = [button(READ_IN_FULL, Tap.READ, *ids)] if ids else []
    offers_closest = recollection.verdict is Verdict.NO_RECORD and not (closest or recollection.by_date_alone)
    if offers_closest:
        choices.append(button(CLOSEST_ENTRIES, Tap.CLOSEST, 0))
    elif recollection.has_more:
        choices.append(button(MORE, Tap.CLOSEST if closest else Tap.MORE, recollection.page + 1))
    turn.quote(text, rows(*choices), reply_to=asked.id if recollection.has_more or offers_closest else None)
