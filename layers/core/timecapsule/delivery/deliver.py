"""One capsule: claim it, open it, send it, and only then flag it delivered.

Telegram has no idempotency key, so a crash between a send and its record repeats that one message.
Recording first would lose it instead.
"""

from collections.abc import Sequence

from timecapsule import clock, watch
from timecapsule.delivery.first_release import converted
from timecapsule.delivery.visit import Visit
from timecapsule.domain import lifecycle
from timecapsule.domain.capsule import Capsule, SealedPiece
from timecapsule.domain.content import restore_clauses
from timecapsule.domain.memories import Opened, OpenedPiece
from timecapsule.render.capsule import heading, lay_out
from timecapsule.render.parts import parts
from timecapsule.storage import changes, people

# Readable copies go in with the flag if they are few and small. A transaction takes 100 items and 4 MB.
_COPIES_WITH_THE_FLAG, _BYTES_WITH_THE_FLAG = 20, 1_000_000


def deliver(visit: Visit, capsule: Capsule) -> None:
    capsule = lifecycle.claim(capsule, visit.run.token, clock.now())
    visit.commit(capsule)
    sealed = people.read_pieces(visit.table, visit.person, capsule, SealedPiece)
    opened = _open(visit, capsule, sealed)
    layout = lay_out(opened, heading(capsule, clock.now(), visit.person.settings.tz), visit.language)
    remaining = list(parts(layout, converted(capsule.sent_up_to, opened)))
    are_few = (
        len(sealed) <= _COPIES_WITH_THE_FLAG and sum(len(p.sealed) for p in sealed) <= _BYTES_WITH_THE_FLAG
    )
    is_sent = not remaining
    for part, messages, is_sent in visit.send(remaining):
        capsule = lifecycle.record_progress(capsule, part.position, messages)
        if not (is_sent and are_few):
            visit.record_send(capsule, capsule)
    if not is_sent:
        return
    if not are_few:
        changes.write(
            visit.table, visit.person, put=opened.pieces
        )  # Nothing shows them until the flag is set.
    delivered = lifecycle.mark_delivered(capsule, visit.person.settings.day_at(clock.now()))
    visit.record_send(capsule, delivered, *(opened.pieces if are_few else ()))
    visit.delivered.add(capsule.id)
    watch.note("delivered", person=visit.person.id, capsule=capsule.id)


def _open(visit: Visit, capsule: Capsule, sealed: Sequence[SealedPiece]) -> Opened:
    contents = restore_clauses([visit.run.keyring.unseal_content(piece.sealed) for piece in sealed])
    pairs = zip(capsule.pieces, contents, strict=True)
    return Opened(capsule, tuple(OpenedPiece(piece.id, content, piece.question) for piece, content in pairs))
