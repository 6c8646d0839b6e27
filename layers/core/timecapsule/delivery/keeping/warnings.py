"""Tells each keeper once of what is wrong, and again when it is over. No message names anyone."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from datetime import timedelta

from dateutil.relativedelta import relativedelta

from timecapsule import clock
from timecapsule.delivery.keeping.chats import Chat
from timecapsule.delivery.keeping.shelf import Shelf, reaching
from timecapsule.domain.keepers import Trouble
from timecapsule.domain.schedule import quiet_until
from timecapsule.messages import keepers as says
from timecapsule.messages.wording import paragraphs
from timecapsule.render.replies import reply_in

_LATE_UNTIL_UNSEEN_FOR = timedelta(minutes=70)  # A run looks at a late capsule every hour.
_STALLED_AFTER = timedelta(days=1)
_RUNTIME_NOTICE = relativedelta(months=6)


def warn(shelf: Shelf, chats: Sequence[Chat], found_by_run: Collection[Trouble]) -> None:
    now = clock.now()
    if Trouble.LATE in found_by_run:
        shelf.save(replace(shelf.state, late_at=now))
    state, runtime_ends_on = shelf.state, shelf.run.services.runtime_ends_on
    applies = {
        Trouble.LATE: state.late_at and now - state.late_at < _LATE_UNTIL_UNSEEN_FOR,
        Trouble.COPY_INCOMPLETE: state.files_left_out or state.people_left_out,
        Trouble.COPY_SHRUNK: state.has_shrunk,
        Trouble.COPY_STALLED: not state.has_shrunk
        and state.due_since
        and now - state.due_since > _STALLED_AFTER,
        Trouble.RUNTIME_ENDING: runtime_ends_on and now.date() + _RUNTIME_NOTICE >= runtime_ends_on,
    }
    troubles = {*found_by_run, *(trouble for trouble, is_so in applies.items() if is_so)}
    for chat in shelf.reachable:
        is_one_missing = any(other.record.unreachable_at for other in chats if other is not chat)
        _tell(chat, troubles | ({Trouble.KEEPER_UNREACHABLE} if is_one_missing else set()))


def _tell(chat: Chat, troubles: set[Trouble]) -> None:
    told = set(chat.record.told)
    if troubles == told or quiet_until(chat.settings, clock.now()):
        return
    begun = [says.TROUBLES[trouble][0] for trouble in Trouble if trouble in troubles - told]
    over = [says.TROUBLES[trouble][1] for trouble in Trouble if trouble in told - troubles]
    with reaching(chat):
        chat.sender.reply(
            reply_in(chat.language, paragraphs(*begun, says.WHAT_TO_DO if begun else None, *over))
        )
        chat.save(replace(chat.record, told=tuple(sorted(troubles))))
