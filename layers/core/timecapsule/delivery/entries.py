"""Opens the parts of a paste or album into its diary entry, which needs the private key."""

from dataclasses import replace

from timecapsule import clock
from timecapsule.delivery.visit import Visit
from timecapsule.domain import limits
from timecapsule.domain.capsule import SealedPiece
from timecapsule.domain.chore import Chore
from timecapsule.domain.ids import entry_file_id, message_of
from timecapsule.domain.jobs import Job
from timecapsule.domain.memories import Entry, EntryFile, text_bytes
from timecapsule.domain.richtext import join
from timecapsule.messages.diary import PART_LEFT_OUT
from timecapsule.messages.remembering import DIARY_FULL, REST_ONLY_IN_CHAT
from timecapsule.messages.wording import sentences
from timecapsule.storage import people
from timecapsule.storage.bucket import name_of
from timecapsule.storage.diary import with_room_for


def move_pieces_to_diary(visit: Visit, chore: Chore) -> None:
    """The pieces are purged afterwards, and also if the entry has been deleted meanwhile."""
    person, purge = visit.person, replace(chore, job=Job.PURGE, at=clock.now(), entry=None, failures=0)
    before = people.read_one(visit.table, person, Entry, chore.entry or "")
    if before is None:
        # An earlier try may have copied their files before it found the entry gone.
        copies = (replace(piece, id=entry_file_id(piece.id)) for piece in chore.pieces if piece.has_file)
        visit.commit(replace(purge, pieces=(*chore.pieces, *copies)))
        return
    with_room = with_room_for(visit.table, person, sum(piece.length for piece in chore.pieces))
    if with_room is None:
        visit.commit(purge)
        visit.say(sentences(DIARY_FULL(millions=limits.DIARY_CHARACTERS // 10**6), REST_ONLY_IN_CHAT))
        return
    entry, is_whole = before, True
    # After a restore, the entry may have them already.
    sizes = {piece.id: piece.size for piece in chore.pieces if not before.has_content_of(piece.message)}
    for piece in people.read_many(visit.table, person, SealedPiece, sizes):
        content, file_id = visit.run.keyring.unseal_content(piece.sealed), entry_file_id(piece.id)
        message = message_of(piece.id)
        text = join([entry.texts().get(message, ""), content.text, content.clause or ""])
        files = [EntryFile(file_id, content.media, sizes[piece.id])] if content.media else []
        longer = entry.with_message(message, text, [*entry.files_of(message), *files])
        if text_bytes(longer.text) > limits.MESSAGE_BYTES:
            is_whole = False
            continue
        if files:
            visit.run.services.bucket.copy(name_of(person, piece.id), name_of(person, file_id))
        entry = longer
    visit.commit(entry, purge, person=with_room.tallied([before], [entry]))
    if not is_whole:
        visit.say(PART_LEFT_OUT)
