"""Sends a draft back to its writer, which needs the private key."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial

from timecapsule import clock
from timecapsule.delivery.answers import begin_answer
from timecapsule.delivery.slots import NotNow
from timecapsule.delivery.visit import Visit
from timecapsule.domain import showing
from timecapsule.domain.capsule import Capsule, SealedPiece
from timecapsule.domain.chore import Chore
from timecapsule.domain.memories import Opened, opened_piece
from timecapsule.domain.parts import Part
from timecapsule.language.pastes import restore_clauses
from timecapsule.messages import writing as says
from timecapsule.render.capsule import lay_out
from timecapsule.render.parts import parts
from timecapsule.storage import people
from timecapsule.storage.aws import Conflict


def show_draft(visit: Visit, chore: Chore) -> None:
    """Its writer may seal it meanwhile. Then nothing more is sent, and what was sent leaves the chat."""
    draft = _draft(visit, chore)
    if draft is None:
        visit.commit(drop=[chore])
        return
    if not begin_answer(visit, chore, says.SHOWING_FAILED):
        return
    remaining = _parts(visit, draft, chore)
    if not remaining:
        visit.commit(drop=[chore])
        return
    with _asking_if_unconfirmed(visit, draft):
        _send(visit, chore, draft, remaining)


@contextmanager
def _asking_if_unconfirmed(visit: Visit, draft: Capsule) -> Iterator[None]:
    """Only its id lets us delete a message. If a crash or a lost reply hides that, the writer must."""
    doubt = showing.doubt(draft.id, clock.now())
    if doubt.id in visit.chores:  # From an earlier try, so it stays however this one ends.
        yield
        return
    visit.commit(doubt)
    settle = partial(visit.with_retries, partial(visit.commit, drop=[doubt]))
    try:
        yield
    except NotNow:  # Any other failure may have come between two messages of one part.
        settle()
        raise
    settle()


def _send(visit: Visit, chore: Chore, draft: Capsule, remaining: list[Part]) -> None:
    for part, messages, is_last in visit.send(remaining, visit.person):
        listed = visit.chores.get(showing.removal_id(draft.id))
        later = showing.removal(listed, draft.id, messages, clock.now())
        # It is recorded as due at once, and put off only while the draft is known to be unsealed.
        at_once = replace(later, at=clock.now())
        try:
            if is_last:
                visit.record_send(chore, at_once, drop=[chore])
            else:
                visit.record_send(chore, at_once, replace(chore, sent_up_to=part.position, failures=0))
        except Conflict:  # They were forgotten just now, and that record is erased with the rest.
            visit.with_retries(partial(visit.commit, replace(at_once, id=f"last-{at_once.id}")))
            raise
        if not visit.with_retries(partial(_put_off_removal, visit, chore, later)):
            return


def _draft(visit: Visit, chore: Chore) -> Capsule | None:
    draft = visit.holdings.capsules.get(chore.capsule or "")
    return draft if draft and draft.is_draft and not draft.is_empty else None


def _parts(visit: Visit, draft: Capsule, chore: Chore) -> list[Part]:
    sealed = people.read_pieces(visit.table, visit.person, draft, SealedPiece)
    contents = restore_clauses([visit.run.keyring.unseal_content(piece.sealed) for piece in sealed])
    opened = Opened(draft, tuple(map(opened_piece, draft.pieces, contents)))
    layout = lay_out(opened, says.AS_IT_STANDS, visit.language)
    if draft.to_name:  # How it is signed is settled only once it has its reader.
        layout = layout._replace(ending="")
    position = chore.sent_up_to
    is_still_there = position and any(each.piece.id == position.piece for each in layout.pieces)
    return parts(layout, position if is_still_there else None)


def _put_off_removal(visit: Visit, chore: Chore, removal: Chore) -> bool:
    """Returns whether it is still a draft."""
    if _draft(visit, chore) is None:
        return False
    visit.commit(removal)
    return True
