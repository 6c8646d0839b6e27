"""One capsule: claim it, open it, send it, and only then flag it delivered.

Telegram has no idempotency key, so a crash between a send and its record repeats that one message.
Recording first would lose it instead.
"""

from collections.abc import Sequence
from dataclasses import replace

from timecapsule import clock, watch
from timecapsule.delivery.first_release import converted
from timecapsule.delivery.visit import Visit
from timecapsule.domain import lifecycle
from timecapsule.domain.capsule import Capsule, Kind, SealedPiece
from timecapsule.domain.chore import Chore, Notice, notice_about
from timecapsule.domain.due import local_day
from timecapsule.domain.ids import ids_from, yearly_id
from timecapsule.domain.interview import INVITATION, REMINDER_AFTER
from timecapsule.domain.jobs import Job
from timecapsule.domain.memories import Opened, OpenedPiece, opened_piece, text_bytes
from timecapsule.domain.recipients import is_copy_of
from timecapsule.language.pastes import restore_clauses
from timecapsule.render.capsule import choices, heading, lay_out
from timecapsule.render.parts import parts
from timecapsule.storage import changes, people
from timecapsule.storage.aws import Conflict
from timecapsule.storage.handover import hand_over
from timecapsule.storage.incoming import Incoming, as_incoming
from timecapsule.storage.items import Record

# Readable copies go in with the flag if they are few and small. A transaction takes 100 items and 4 MB.
_COPIES_WITH_THE_FLAG, _BYTES_WITH_THE_FLAG = 20, 1_000_000


def deliver(visit: Visit, capsule: Capsule) -> None:
    capsule = lifecycle.claim(capsule, visit.run.token, clock.now())
    incoming = visit.incoming.get(capsule.id)
    try:
        visit.commit(capsule, table=visit.run.claims)
    except Conflict:
        if incoming and visit.reload_writer(incoming.writer):
            return  # The agenda is worked out again, with no need to read all the other writers.
        raise
    opened = (
        people.read_again(visit.table, visit.person, capsule.repeats)
        if capsule.repeats
        else _open(visit, capsule)
    )
    # Whatever can fail is done before the last message, which one write then follows.
    kept_id, last_years = _place_for(visit, incoming) if incoming else (opened.capsule.id, None)
    begins_to_repeat = capsule.yearly and not (capsule.repeats or incoming)
    repeat_id = _free_id(visit, yearly_id(kept_id)) if begins_to_repeat else None
    buttons = choices(
        replace(opened.capsule, id=kept_id),
        is_yearly=bool(capsule.yearly),
        is_guest=visit.is_guest,
        is_first=incoming is not None and incoming.recipient.reached_by != incoming.tie.link,
    )
    layout = lay_out(opened, heading(capsule, clock.now(), visit.person.settings.tz), visit.language, buttons)
    remaining = parts(layout, converted(capsule.sent_up_to, opened))
    copies = () if capsule.repeats else opened.pieces
    is_one_write, is_sent = not incoming and _fit_with_the_flag(copies), not remaining
    for part, messages, is_sent in visit.send(remaining, visit.owner_of(capsule)):
        capsule = lifecycle.record_progress(capsule, part.position, messages)
        if not (is_sent and is_one_write):
            visit.record_send(capsule, capsule)
    if not is_sent:
        return
    delivered, *others = _settled(
        visit, replace(capsule, id=kept_id) if incoming else capsule, opened.capsule, repeat_id
    )
    if incoming:
        _take_from_writer(visit, visit.incoming[capsule.id], delivered, last_years, copies)
    elif is_one_write:
        visit.record_send(
            capsule, delivered, *others, *copies, drop=[opened.capsule] if capsule.repeats else []
        )
    else:
        changes.write(visit.table, visit.person, put=copies)  # Nothing shows them until the flag is set.
        visit.record_send(capsule, delivered, *others)
    visit.delivered.add(capsule.id)
    watch.note("delivered", person=visit.person.id, capsule=capsule.id)


def _open(visit: Visit, capsule: Capsule) -> Opened:
    sealed = people.read_pieces(visit.table, visit.owner_of(capsule), capsule, SealedPiece)
    contents = restore_clauses([visit.run.keyring.unseal_content(piece.sealed) for piece in sealed])
    return Opened(capsule, tuple(map(opened_piece, capsule.pieces, contents)))


def _take_from_writer(
    visit: Visit,
    incoming: Incoming,
    delivered: Record,
    last_years: Capsule | None,
    copies: Sequence[OpenedPiece],
) -> None:
    """All of it has been sent and recorded, so if this fails, the next try sends nothing and comes here."""
    assert isinstance(delivered, Capsule)
    letter, now = incoming.stored, clock.now()
    left = lifecycle.handed_over(letter, now, incoming.writer.settings)
    if last_years:
        delivered = replace(last_years, pieces=delivered.pieces, sealed_to=delivered.sealed_to).carried_by(
            delivered.sent
        )
    recipient = replace(incoming.recipient, reached_by=incoming.tie.link)
    is_first = recipient != incoming.recipient
    writer, holdings = hand_over(
        visit.table,
        visit.run.services.bucket,
        now,
        giver=incoming.writer,
        leaving=letter,
        giver_gets=[
            left,
            notice_about(Notice.ARRIVED, incoming.recipient.id, now, letter.id),
            *[recipient] * is_first,
        ],
        also_leaving=[incoming.recipient] * is_first,
        taker=visit.holdings,
        arriving=delivered,
        copies=copies,
        replacing=last_years,
        writers=visit.run.writers,
    )
    visit.note_handed_over(as_incoming(writer, recipient, incoming.tie, left), holdings)


def _fit_with_the_flag(copies: Sequence[OpenedPiece]) -> bool:
    texts = [copy.content.text for copy in copies]
    return len(texts) <= _COPIES_WITH_THE_FLAG and sum(map(text_bytes, texts)) <= _BYTES_WITH_THE_FLAG


def _place_for(visit: Visit, incoming: Incoming) -> tuple[str, Capsule | None]:
    """The id under which the reader keeps the letter, and their copy if it has come in an earlier year."""
    names = ids_from(incoming.stored.id)
    while held := people.read_capsules(visit.table, visit.person, [name := next(names)]).get(name):
        if is_copy_of(held, incoming.stored):
            return name, held
    return name, None


def _free_id(visit: Visit, wanted: str) -> str:
    return next(
        name for name in ids_from(wanted) if not people.read_capsules(visit.table, visit.person, [name])
    )


def _settled(visit: Visit, capsule: Capsule, letter: Capsule, repeat_id: str | None) -> list[Record]:
    """The capsule once it has gone out, and whatever that sets going."""
    now, zone = clock.now(), visit.person.settings.tz
    today = visit.person.settings.day_at(now)
    if capsule.repeats:
        after = (
            lifecycle.come_again(capsule, today, zone)
            if capsule.yearly
            else lifecycle.mark_delivered(capsule, today)
        )
        return [after, letter.carried_by(capsule.sent)]
    delivered = lifecycle.mark_delivered(capsule, today)
    if capsule.yearly and repeat_id:
        # After a move west, it can go out while the date is still the day before its own.
        due = lifecycle.next_time(capsule.yearly, max(today, local_day(capsule.due or capsule.yearly, zone)))
        return [delivered, lifecycle.repeat(delivered, repeat_id, due, now, zone)]
    if capsule.kind is Kind.INTERVIEW:
        return [delivered, Chore(INVITATION, Job.INVITE, now + REMINDER_AFTER)]
    return [delivered]
