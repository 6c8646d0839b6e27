"""Makes a person's keepsakes, and keeps each up to date in its place in their chat."""

import hashlib
import tempfile
from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime, time, timedelta
from functools import partial

from timecapsule import clock, watch
from timecapsule.archive import gathering
from timecapsule.archive.parcel import readable_pieces
from timecapsule.delivery.answers import begin_answer
from timecapsule.delivery.keepsake_keys import keepsake_keys
from timecapsule.delivery.visit import Gone, Visit
from timecapsule.domain.capsule import Capsule, Status
from timecapsule.domain.chore import Chore
from timecapsule.domain.due import Day, local_day
from timecapsule.domain.erasure import blanking
from timecapsule.domain.ids import message_id_of
from timecapsule.domain.keepsakes import EVERYTHING, Keepsake
from timecapsule.domain.memories import Opened
from timecapsule.domain.recipients import waiting_for
from timecapsule.domain.schedule import timing_of
from timecapsule.messages import keepers as says
from timecapsule.messages.dates import day_text
from timecapsule.messages.wording import Wording, paragraphs
from timecapsule.render.keepsake import Kept, write_keepsake
from timecapsule.storage import people, runs
from timecapsule.storage.bucket import FileLost
from timecapsule.storage.formats import Unreadable
from timecapsule.storage.seal import seal_bytes
from timecapsule.storage.secrets import Secret
from timecapsule.telegram.client import Upload
from timecapsule.telegram.documents import Documents, MessageGone
from timecapsule.telegram.errors import ChatUnreachable

_WHILE_BLOCKED = timedelta(days=1)


def send(visit: Visit, chore: Chore) -> None:
    """They have asked for it. If it is in their chat already, the answer points to it there."""
    with visit.run.slot(visit.run.export_slot):
        if not begin_answer(visit, chore, says.KEEPSAKE_FAILED):
            return
        name = chore.recipient or EVERYTHING
        keepsake = replace(visit.holdings.of(Keepsake).get(name) or Keepsake(name), digest="")
        if sent := _update(visit, keepsake) or _update(visit, replace(keepsake, message="")):
            visit.say(says.KEEPSAKE_READY, reply_to=sent.message)
            visit.record_send(chore, drop=[chore])


def refresh(visit: Visit, chore: Chore) -> None:
    """A change meanwhile makes them stale again, and gets another pass."""
    with visit.run.slot(visit.run.export_slot):
        person = replace(visit.person, keepsakes_are_stale=False, keepsakes_checked_at=clock.now())
        visit.commit(chore.failed(clock.now()), person=person)  # So that a try which kills the run waits.
        try:
            for keepsake in list(visit.holdings.of(Keepsake).values()):
                if not visit.run.has_time_to_upload():
                    return
                if _update(visit, keepsake) is None:
                    visit.commit(drop=[keepsake])  # They have deleted it from the chat.
        except ChatUnreachable:
            visit.commit(chore.failed(clock.now(), _WHILE_BLOCKED))
        else:
            visit.commit(drop=[chore])


def _update(visit: Visit, keepsake: Keepsake) -> Keepsake | None:
    """None if its message is gone."""
    run, documents = visit.run, Documents(visit.run.pace.for_one_chat(), visit.person.id)
    capsules, keys = _capsules_in(visit, keepsake), keepsake_keys(run)
    has_keepers = bool(run.keepers_seen or runs.read_log(visit.table).keepers)
    recipient = visit.holdings.recipient(keepsake.id)
    signature, name = (recipient.signature, recipient.name) if recipient else ("", "")
    shown = [(c.id, c.due, c.label, c.to_name, c.status, [piece.id for piece in c.pieces]) for c in capsules]
    state = (shown, list(keys), signature, name, has_keepers, visit.person.settings.language)
    digest = hashlib.sha256(repr(state).encode()).hexdigest()[:16]
    if digest == keepsake.digest:
        return keepsake
    if not keepsake.message:
        keepsake = replace(keepsake, message=documents.send_blank(visit.language.plain(says.MAKING_KEEPSAKE)))
        _record(visit, keepsake)
    today = visit.person.settings.day_at(clock.now())
    with tempfile.TemporaryFile() as page:
        left_out = write_keepsake(
            page,
            (_kept(visit, capsule) for capsule in capsules),
            count=len(capsules),
            keys=list(keys.values()),
            seal_for_operator=partial(seal_bytes, public_key=run.services.secrets.get(Secret.PUBLIC_KEY)),
            read_file=partial(_file, visit),
            made_on=today,
            language=visit.language,
            signature=signature,
            for_name=name,
        )
        caption = paragraphs(
            (says.KEEPSAKE_FOR if recipient else says.KEEPSAKE)(name=name, day=day_text(today)),
            says.ASK_A_KEEPER if has_keepers else says.ONLY_THE_OPERATOR,
            *_left_out(*left_out),
        )
        try:
            upload = Upload("time-capsule-keepsake.html", page)
            documents.fill(message_id_of(keepsake.message), upload, visit.language.plain(caption))
        except MessageGone:
            return None
    _record(visit, replace(keepsake, digest=digest))
    return keepsake


def _capsules_in(visit: Visit, keepsake: Keepsake) -> Sequence[Capsule]:
    """What they have sealed. The most distant come first, so that their files are the surest to fit."""
    sealed = [c for c in visit.all_undelivered() if c.status is Status.SEALED and c.pieces and c.due]
    sealed.sort(key=lambda c: (c.due and local_day(c.due, visit.person.settings.tz), c.id), reverse=True)
    if keepsake.id != EVERYTHING:
        recipient = visit.holdings.recipient(keepsake.id)
        return waiting_for(recipient, sealed) if recipient else []
    return [*sealed, *(c for c in people.read_delivered(visit.table, visit.person) if not c.signed)]


def _kept(visit: Visit, capsule: Capsule) -> Kept:
    """It opens from the start of its day, unless its writer set an hour."""
    settings, due = visit.person.settings, capsule.due or Day(capsule.written_on)
    parcel = gathering.read_parcel(visit.table, None, visit.person, capsule)
    pieces = readable_pieces(parcel, visit.run.keyring)
    if len(pieces) < len(capsule.pieces):
        raise Unreadable(capsule.id)  # A keepsake that has it whole must not be replaced.
    is_a_day = isinstance(due, Day) and due.hour is None
    day = local_day(due, settings.tz)
    opens_at = datetime.combine(day, time(), settings.tz) if is_a_day else timing_of(due, settings).earliest
    return Kept(Opened(capsule, tuple(pieces)), max(opens_at, capsule.not_before or opens_at), day)


def _file(visit: Visit, piece_id: str) -> bytes | None:
    try:
        return visit.file(visit.person, piece_id)
    except FileLost as error:
        watch.fault("file left out of a keepsake", error, person=visit.person.id, piece=piece_id)
        return None


def _left_out(files: int, capsules: int) -> list[Wording]:
    counts = ((says.KEEPSAKE_LACKS_FILES, files), (says.KEEPSAKE_LACKS_CAPSULES, capsules))
    return [line(count=count) for line, count in counts if count]


def _record(visit: Visit, keepsake: Keepsake) -> None:
    life = visit.person.life

    def attempt() -> None:
        if (
            visit.person.life != life
        ):  # They were forgotten just now, and what they left may be blank already.
            visit.commit(blanking(keepsake, clock.now()))
            raise Gone
        checked_at = visit.person.keepsakes_checked_at or clock.now()
        visit.commit(
            keepsake, person=replace(visit.person, has_keepsakes=True, keepsakes_checked_at=checked_at)
        )

    visit.with_retries(attempt)
