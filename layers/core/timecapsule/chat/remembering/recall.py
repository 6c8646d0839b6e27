"""Asking the diary what it remembers. Only entries and delivered capsules are ever read here."""

from collections.abc import Sequence
from contextlib import suppress
from typing import TYPE_CHECKING

from timecapsule.chat.reading import command_in
from timecapsule.chat.refusal import Refusal, Stale
from timecapsule.chat.remembering import reopening
from timecapsule.chat.turn import Turn
from timecapsule.domain.capsule import Capsule
from timecapsule.domain.prompt import Awaited
from timecapsule.domain.reply import Tap
from timecapsule.domain.zones import is_southern
from timecapsule.language import requests
from timecapsule.messages.remembering import MORE, NO_SUCH_ID
from timecapsule.render.replies import button, rows
from timecapsule.telegram.updates import Message

if TYPE_CHECKING:
    from timecapsule.recall import Recollection

_MOST_AT_ONCE = 3


def recall_command(turn: Turn, question: str) -> None:
    from timecapsule.messages.recall import WHAT_TO_LOOK_FOR

    if turn.message and question:
        _recall(turn, turn.message, question, page=0)
    else:
        turn.expect(Awaited.RECALL)
        turn.say(WHAT_TO_LOOK_FOR)


def show_latest(turn: Turn, asked: Message, page: int = 0) -> None:
    from timecapsule.recall import latest_first
    from timecapsule.storage.searchable import read_entries

    entries = (words.memory for words in read_entries(turn.services.table, turn.person))
    _tell(turn, asked, latest_first(sorted(entries, key=lambda entry: entry.written_on)), page)


def press_more(turn: Turn, page: str, *, closest: bool = False) -> None:
    """The question is never stored: the button's message replies to it."""
    asked = turn.pressed_about
    if asked is None or not page.isdecimal():
        raise Stale
    command, intent = command_in(asked), requests.understand(asked.text.text, turn.settings.language)
    if not command and intent and intent.meaning is requests.Meaning.LATEST_ENTRIES:
        show_latest(turn, asked, int(page))
        return
    question = command.argument.text if command else (intent and intent.argument) or asked.text.text
    _recall(turn, asked, question, int(page), closest=closest)


def press_read(turn: Turn, ids: str) -> None:
    """Shows all that a story quoted, less what has been deleted since."""
    shown = False
    for name in list(dict.fromkeys(ids.split()))[:_MOST_AT_ONCE]:
        with suppress(Refusal):
            reopening.open_again(turn, name)
            shown = True
    if not shown:
        raise Refusal(NO_SUCH_ID)


def _recall(turn: Turn, asked: Message, question: str, page: int, *, closest: bool = False) -> None:
    # Kept out of every other message's cold start.
    from timecapsule.chat.remembering.vectors import comparer
    from timecapsule.recall import Verdict, recall
    from timecapsule.storage.searchable import read_capsules, read_entries

    table, person, delivered = turn.services.table, turn.person, turn.records.delivered()
    found = [*read_entries(table, person), *read_capsules(table, person, delivered)]
    found.sort(key=lambda words: words.memory.written_on)
    recollection = recall(
        question,
        [words.memory for words in found],
        today=turn.today,
        language=turn.settings.language,
        is_southern=is_southern(turn.settings.zone),
        compare=comparer(turn, found),
        closest=closest,
    )
    if recollection.verdict is Verdict.NOTHING_ASKED:
        turn.expect(Awaited.RECALL)
    _tell(turn, asked, recollection, page, delivered, closest=closest)


def _tell(
    turn: Turn,
    asked: Message,
    recollection: "Recollection",
    page: int,
    delivered: Sequence[Capsule] = (),
    *,
    closest: bool = False,
) -> None:
    from timecapsule.messages.recall import CLOSEST_ENTRIES, READ_IN_FULL
    from timecapsule.recall import Verdict
    from timecapsule.render.recall import matches_on, narrate

    text, has_more = narrate(
        recollection, today=turn.today, page=page, language=turn.language, capsules=delivered
    )
    # The best comes first, since a reply to the story is linked to the first.
    ids = dict.fromkeys(match.memory.id for match in matches_on(recollection, page))
    choices = [button(READ_IN_FULL, Tap.READ, *ids)] if ids else []
    offers_closest = recollection.verdict is Verdict.NO_RECORD and not closest
    if offers_closest:
        choices.append(button(CLOSEST_ENTRIES, Tap.CLOSEST, 0))
    elif has_more:
        choices.append(button(MORE, Tap.CLOSEST if closest else Tap.MORE, page + 1))
    turn.quote(text, rows(*choices), reply_to=asked.id if has_more or offers_closest else None)
