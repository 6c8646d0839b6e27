"""What only a run can do for a diary entry, since it needs the private key."""

from dataclasses import replace

from timecapsule import clock
from timecapsule.delivery.visit import Visit
from timecapsule.domain.capsule import SealedPiece
from timecapsule.domain.chore import Chore, Job
from timecapsule.domain.ids import entry_file_id, message_of
from timecapsule.domain.limits import MESSAGE_BYTES
from timecapsule.domain.memories import Entry, EntryFile, text_bytes
from timecapsule.domain.richtext import join
from timecapsule.messages.diary import PART_LEFT_OUT
from timecapsule.render.entries import file_parts
from timecapsule.storage import people
from timecapsule.storage.bucket import name_of


def move_pieces_to_diary(visit: Visit, chore: Chore) -> None:
    """The pieces are purged afterwards, and also if the entry has been deleted meanwhile."""
    person, purge = visit.person, replace(chore, job=Job.PURGE, at=clock.now(), entry=None, failures=0)
    before = people.read_one(visit.table, person, Entry, chore.entry or "")
    if before is None:
        # An earlier try may have copied their files before it found the entry gone.
        copies = (replace(piece, id=entry_file_id(piece.id)) for piece in chore.pieces if piece.has_file)
        visit.commit(replace(purge, pieces=(*chore.pieces, *copies)))
        return
    entry, is_whole = before, True
    sizes = {piece.id: piece.size for piece in chore.pieces}
    for piece in people.read_many(visit.table, person, SealedPiece, sizes):
        content, file_id = visit.run.keyring.unseal_content(piece.sealed), entry_file_id(piece.id)
        message = message_of(piece.id)
        text = join([entry.texts().get(message, ""), content.text, content.clause or ""])
        files = [EntryFile(file_id, content.media, sizes[piece.id])] if content.media else []
        longer = entry.with_message(message, text, [*entry.files_of(message), *files])
        if text_bytes(longer.text) > MESSAGE_BYTES:
            is_whole = False
            continue
        if files:
            visit.run.services.bucket.copy(name_of(person, piece.id), name_of(person, file_id))
        entry = longer
    visit.commit(entry, purge, person=person.tallied([before], [entry]))
    if not is_whole:
        visit.say(PART_LEFT_OUT)


def show_files(visit: Visit, chore: Chore) -> None:
    entry = people.read_one(visit.table, visit.person, Entry, chore.entry or "")
    remaining = file_parts(entry, chore.sent_up_to) if entry else []
    if not remaining:
        visit.commit(drop=[chore])
    for part, _, is_last in visit.send(remaining, visit.person):
        if is_last:
            visit.record_send(chore, drop=[chore])
        else:
            visit.record_send(chore, replace(chore, sent_up_to=part.position, failures=0))
