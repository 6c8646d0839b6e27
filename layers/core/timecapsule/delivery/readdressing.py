"""What is too much for an update, when a letter is for several people or a recipient has a new name."""

from dataclasses import replace
from datetime import timedelta

from timecapsule import clock
from timecapsule.delivery.visit import Visit
from timecapsule.domain.capsule import Capsule, SealedPiece
from timecapsule.domain.chore import Chore
from timecapsule.domain.ids import ids_from, short_id
from timecapsule.domain.jobs import Job
from timecapsule.domain.recipients import Recipient, names_on, relabelled
from timecapsule.storage import changes, people
from timecapsule.storage.bucket import name_of
from timecapsule.storage.handover import with_piece_ids
from timecapsule.storage.ties import wake_reader

_ABANDONED_AFTER = timedelta(days=2)


def copy_letter(visit: Visit, chore: Chore) -> None:
    """One copy at a time. The chore stays until every reader has been woken."""
    letter = people.read_capsules(visit.table, visit.person, [chore.capsule or ""]).get(chore.capsule or "")
    if letter and letter.also_to:
        _copy_for_next(visit, letter)
        return
    for recipient in visit.holdings.recipients.values():
        wake_reader(visit.table, recipient, clock.now())
    visit.commit(drop=[chore])


def relabel(visit: Visit, chore: Chore) -> None:
    for letter in relabelled(visit.all_undelivered(), list(visit.holdings.recipients.values())):
        if not visit.run.goes_on():
            return
        visit.commit(letter, drop=[letter])
    visit.commit(drop=[chore])


def _copy_for_next(visit: Visit, letter: Capsule) -> None:
    """An empty id stands for the writer. Two who have been merged since get one letter between them."""
    known, rest = list(visit.holdings.recipients.values()), replace(letter, also_to=letter.also_to[1:])
    rest, reader = replace(rest, to_name=names_on(rest, known)), visit.holdings.recipient(letter.also_to[0])
    is_merged = reader is not None and not set(reader.ids).isdisjoint((rest.to, *rest.also_to))
    copy_id = None if is_merged else _id_for_copy(visit, letter, reader)
    if copy_id is None:
        visit.commit(rest, drop=[letter])
        return
    names = {piece.id: _copied_id(piece.id, copy_id) for piece in letter.pieces}
    to, to_name = (reader.id, reader.name) if reader else (None, "")
    copy = replace(with_piece_ids(letter, names), id=copy_id, to=to, to_name=to_name, also_to=())
    clean_up = Chore(f"copying-{copy_id}", Job.PURGE, clock.now() + _ABANDONED_AFTER, copy.pieces)
    visit.commit(clean_up)
    person = visit.person
    for piece in letter.pieces:
        if piece.has_file:
            visit.run.services.bucket.copy(name_of(person, piece.id), name_of(person, names[piece.id]))
    sealed = people.read_pieces(visit.table, person, letter, SealedPiece)
    changes.write(visit.table, person, put=[replace(piece, id=names[piece.id]) for piece in sealed])
    visit.commit(rest, copy, drop=[letter, clean_up])


def _id_for_copy(visit: Visit, letter: Capsule, reader: Recipient | None) -> str | None:
    """None if the copy is there already, as it may be after two restores."""
    names = ids_from(short_id(f"{letter.id}/{letter.also_to[0]}"))
    while held := people.read_capsules(visit.table, visit.person, [name := next(names)]).get(name):
        if held.started_at == letter.started_at and held.to in (reader.ids if reader else (None,)):
            return None
    return name


def _copied_id(piece_id: str, copy_id: str) -> str:
    """It sorts as the original does. The mark is in its third part, so a restore takes it for no twin."""
    parts = piece_id.split("-")
    return "-".join([*parts[:2], f"{parts[2]}c{copy_id}", *parts[3:]])
