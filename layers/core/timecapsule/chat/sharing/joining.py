"""The reader's side: opening a link, and stopping someone's letters."""

from dataclasses import replace

from timecapsule.chat.managing import repeats
from timecapsule.chat.managing.hours import hour_text
from timecapsule.chat.records import Records
from timecapsule.chat.refusal import Refusal
from timecapsule.chat.sharing import writers
from timecapsule.chat.turn import Turn
from timecapsule.domain import recipients
from timecapsule.domain.chore import Notice, notice_about
from timecapsule.domain.recipients import KnownWriter, Recipient
from timecapsule.domain.reply import Tap
from timecapsule.domain.richtext import on_one_line
from timecapsule.messages import others as says
from timecapsule.messages.wording import paragraphs
from timecapsule.render.replies import button, rows
from timecapsule.storage.incoming import find_by_code


def open_link(turn: Turn, code: str) -> None:
    found = find_by_code(turn.services.table, code)
    if found is None:
        raise Refusal(says.BAD_LINK)
    (writer, recipient), me = found, turn.person.id
    if writer.person.id == me:
        raise Refusal((says.LINK_USED if recipient.account else says.OWN_LINK)(name=recipient.name))
    if recipient.account not in (None, me) or recipient.has_refused:
        raise Refusal(says.BAD_LINK)
    wait = None
    if recipient.account is None:
        joined = recipients.joined(recipient, me, on_one_line(turn.update.full_name), turn.now)
        records = turn.others.of(writer.person)
        records.replace(recipient, joined)
        records.save(notice_about(Notice.JOINED, recipient.id, turn.now))
        turn.wants_a_run = True
        wait = (says.UNTIL_THEY_CONFIRM if joined.needs_a_yes else says.FIRST_DAY)(signature=joined.signature)
    turn.records.save(KnownWriter(writer.person.id, recipient.id))
    turn.person = turn.person.woken(turn.now)
    when = says.WHEN_THEY_COME(zone=turn.settings.zone, hour=hour_text(turn.settings))
    welcome = says.WELCOME(signature=recipient.signature)
    turn.say(paragraphs(welcome, wait, None if turn.settings.zone_chosen else when))


def press_stop(turn: Turn, capsule_id: str) -> None:
    """The button names a letter, which still knows its writer after either of them has moved account."""
    signature = _ties(turn, capsule_id)[0][1].signature
    yes = button(says.YES_STOP, Tap.STOP_LETTERS_SURELY, capsule_id)
    turn.say(says.CONFIRM_STOP(signature=signature), rows(yes, button(says.KEEP_THEM_COMING, Tap.KEEP)))


def press_stop_surely(turn: Turn, capsule_id: str) -> None:
    ties = _ties(turn, capsule_id)
    for writer, recipient in ties:
        for letter in recipients.taken_back(recipient, writer.undelivered()):
            writer.save(letter)
        writer.save(replace(recipient, has_refused=True))
        writer.save(notice_about(Notice.STOPPED, recipient.id, turn.now))
    repeats.stop_received(turn, {recipient.id for _, recipient in ties})
    turn.say(says.HAVE_STOPPED(signature=ties[0][1].signature))


def _ties(turn: Turn, capsule_id: str) -> list[tuple[Records, Recipient]]:
    if ties := writers.behind(turn, capsule_id):
        return ties
    raise Refusal(says.NOTHING_TO_STOP)
