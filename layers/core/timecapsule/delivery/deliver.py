"""One capsule: open it, claim it, send it, and only then flag it delivered.

Telegram has no idempotency key, so a crash between a send and its record repeats that one message.
Recording first would lose it instead.
"""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from timecapsule import clock, watch
from timecapsule.delivery.visit import Gone, Visit
from timecapsule.domain.capsule import Capsule, SealedPiece, Status
from timecapsule.domain.content import restore_clauses
from timecapsule.domain.memories import Opened, OpenedPiece
from timecapsule.render.capsule import heading, parts
from timecapsule.storage import people

_COPIES_IN_TRANSACTION = 20


def deliver(visit: Visit, capsule: Capsule) -> None:
    opened = _open(visit, capsule)  # Before the claim, so that a damaged capsule can still be deleted.
    remaining = list(parts(opened, heading(capsule, clock.now(), visit.person.tz), capsule.position))
    visit.commit(replace(capsule, claim=visit.run.token))
    unrecorded: list[str] = []
    for part in remaining:
        if not visit.run.goes_on():
            return
        unrecorded = visit.send(part)
        if part is not remaining[-1] or len(opened.pieces) > _COPIES_IN_TRANSACTION:
            visit.insist(partial(_record, visit, capsule.id, part.position, unrecorded))
            unrecorded = []
    copies = opened.pieces
    if len(copies) > _COPIES_IN_TRANSACTION:
        people.write(visit.table, visit.person, put=copies)  # Nothing shows them until the flag is set.
        copies = ()
    visit.insist(partial(_settle, visit, capsule.id, copies, unrecorded))
    watch.note("delivered", person=visit.person.id, capsule=capsule.id)


def _open(visit: Visit, capsule: Capsule) -> Opened:
    sealed = people.read_pieces(visit.table, visit.person, capsule, SealedPiece)
    contents = restore_clauses([visit.run.keyring.unseal_content(piece.sealed) for piece in sealed])
    pairs = zip(capsule.pieces, contents, strict=True)
    return Opened(capsule, tuple(OpenedPiece(piece.id, content, piece.question) for piece, content in pairs))


def _record(visit: Visit, capsule_id: str, position: int, sent: Sequence[str]) -> None:
    visit.commit(replace(_after_sending(visit, capsule_id, sent), position=position), claimed=True)


def _settle(visit: Visit, capsule_id: str, copies: Sequence[OpenedPiece], sent: Sequence[str]) -> None:
    capsule = _after_sending(visit, capsule_id, sent)
    today = visit.person.day_at(clock.now())
    visit.commit(replace(capsule, status=Status.DELIVERED, delivered_on=today), *copies, claimed=True)


def _after_sending(visit: Visit, capsule_id: str, sent: Sequence[str]) -> Capsule:
    capsule = visit.capsules.get(capsule_id)
    if capsule is None or capsule.claim != visit.run.token:
        raise Gone
    visit.reached()
    return replace(capsule.carried_by(sent), failures=0, retry_at=None)
