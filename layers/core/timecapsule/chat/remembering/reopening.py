"""Reading again a capsule that has come back, or one diary entry."""

from contextlib import suppress
from dataclasses import replace
from datetime import timedelta
from functools import partial
from itertools import takewhile

from timecapsule.chat.managing import listing
from timecapsule.chat.refusal import Refusal
from timecapsule.chat.remembering.looking_back import show
from timecapsule.chat.turn import Turn
from timecapsule.domain.capsule import Capsule, Status
from timecapsule.domain.chore import Chore
from timecapsule.domain.jobs import Job
from timecapsule.domain.memories import Entry, Opened, OpenedPiece
from timecapsule.domain.parts import Part
from timecapsule.domain.prompt import Awaited
from timecapsule.messages import remembering as says
from timecapsule.messages.dates import day_text
from timecapsule.messages.managing import KINDS, OPENED_LINE
from timecapsule.messages.others import HANDED_OVER
from timecapsule.messages.wording import Wording, details, lines, paragraphs, sentences
from timecapsule.messages.writing import DELETE
from timecapsule.render.capsule import choices, heading_again, lay_out
from timecapsule.render.entries import detail_lines, file_parts
from timecapsule.render.pages import PAGE, page_of
from timecapsule.render.parts import parts
from timecapsule.render.replies import command_button, label_of, other_party, reply_in, rows
from timecapsule.storage import changes, people, pointers
from timecapsule.storage.aws import Conflict, StorageDown
from timecapsule.storage.changes import Change
from timecapsule.storage.diary import entry_with_id
from timecapsule.telegram.errors import Refused, SlowDown, Unavailable
from timecapsule.telegram.sender import Sender

_MESSAGES_AT_ONCE = 4  # More would pass Telegram's burst, so a run sends them at its own pace.
_WEBHOOK_GOES_FIRST = timedelta(seconds=50)  # Its time limit.


def list_opened(turn: Turn, page_wanted: str) -> None:
    page = page_of(turn.records.counts().opened, "opened", page_wanted)
    shown = turn.records.find(pointers.OPENED, PAGE, skip=page.skipped, backwards=True)
    if not shown:
        turn.say(says.NOTHING_BACK)
        return
    buttons = (command_button(listing.button_text(c, c.written_on), "open", c.id) for c in shown)
    turn.say(
        paragraphs(sentences(says.CAME_BACK, page.note), *map(_line, shown)),
        rows(*buttons, width=1) + page.buttons,
    )


def open_again(turn: Turn, argument: str) -> None:
    if not (name := listing.read_id(argument)):
        if turn.records.find(pointers.OPENED, 1):
            turn.expect(Awaited.OPEN)
        list_opened(turn, "")
        return
    capsule = turn.records.capsule(name)
    if capsule and capsule.repeats:
        capsule = turn.records.capsule(capsule.repeats)
    if capsule and capsule.status is Status.SEALED:
        listing.no_peeking(turn, capsule)
    elif capsule and capsule.to:
        raise Refusal(HANDED_OVER(name=capsule.to_name))
    elif capsule and capsule.status is Status.DELIVERED:
        # The chore is for whatever the webhook does not manage itself.
        chore = Chore(f"reopen-{capsule.id}", Job.REOPEN, turn.now + _WEBHOOK_GOES_FIRST, capsule=capsule.id)
        turn.records.save(chore)
        turn.person = turn.person.woken(turn.now)
        pieces = people.read_pieces(turn.services.table, turn.person, capsule, OpenedPiece)
        buttons = choices(capsule, is_guest=turn.is_guest)
        layout = lay_out(Opened(capsule, tuple(pieces)), heading_again(capsule), turn.language, buttons)
        turn.afterwards.append(partial(_send_first_messages, turn, parts(layout), capsule, chore))
    elif entry := entry_with_id(turn.services.table, turn.person, name):
        show_entry(turn, entry)
    else:
        raise Refusal(says.NO_SUCH_ID)


def show_entry(turn: Turn, entry: Entry) -> None:
    heading = says.FROM_DIARY(day=day_text(entry.written_on))
    show(
        turn,
        turn.language.rich(paragraphs(heading, entry.text or None, lines(*detail_lines(entry)))),
        rows(command_button(DELETE, "delete", entry.id)),
    )
    if entry.files:
        chore = Chore(f"show-{entry.id}", Job.SHOW_FILES, turn.now + _WEBHOOK_GOES_FIRST, entry=entry.message)
        turn.records.save(chore)
        turn.person = turn.person.woken(turn.now)
        turn.afterwards.append(partial(_send_first_messages, turn, file_parts(entry), None, chore))


def _send_first_messages(
    turn: Turn, remaining: list[Part], capsule: Capsule | None, chore: Chore, sender: Sender
) -> None:
    sendable = takewhile(lambda part: not part.media or part.media.file_id, remaining[:_MESSAGES_AT_ONCE])
    before = [capsule] if capsule else []
    with suppress(Refused, SlowDown, Unavailable):  # A run can wait, and can open our copy of a lost file.
        for part in sendable:
            sent, chore = sender.part(part), replace(chore, sent_up_to=part.position)
            capsule = capsule and capsule.carried_by(sent)
            remaining.remove(part)
    carried = [capsule] if capsule else []
    if remaining:
        change = Change(put=[*carried, replace(chore, at=turn.now)], drop=before, guard=chore)
    else:
        change = Change(put=carried, drop=[*before, chore], guard=chore)
    with suppress(Conflict, StorageDown):
        changes.record_send(turn.services.table, turn.person, change)
    if remaining:
        turn.wants_a_run = True
        sender.reply(reply_in(turn.language, says.REST_FOLLOWS))


def _line(capsule: Capsule) -> Wording:
    line = OPENED_LINE(
        kind=KINDS[capsule.kind],
        written=day_text(capsule.written_on),
        opened=day_text(capsule.delivered_on or capsule.written_on),
    )
    return details(line, other_party(capsule), label_of(capsule))
