"""Leaving behind what meant something only in one chat.

A message id names another message under another bot or account, so nothing may be deleted by it there.
"""

from timecapsule import clock
from timecapsule.archive import gathering
from timecapsule.domain import lifecycle
from timecapsule.domain.chore import Chore
from timecapsule.domain.jobs import Carry
from timecapsule.domain.keepsakes import Keepsake
from timecapsule.domain.person import DeliveryState
from timecapsule.storage import changes
from timecapsule.storage.changes import Change
from timecapsule.storage.retry import retry_on_conflict
from timecapsule.storage.table import Table


def leave_old_bot(table: Table, person_id: int) -> None:
    """Safe to repeat."""

    def attempt() -> None:
        holdings = gathering.read_everything(table, person_id)
        if holdings is None or holdings.person.forgotten:
            return
        conversation = holdings.person.conversation.in_another_chat()
        delivery = DeliveryState().rescheduled(clock.now())
        person = holdings.person.with_parts(conversation=conversation, delivery=delivery)
        records: list[Chore | Keepsake] = [*holdings.chores.values(), *holdings.of(Keepsake).values()]
        for record in records:
            if isinstance(record, Chore) and record.job.carry is Carry.NEVER:
                continue  # It needs no chat, and is not going anywhere.
            left = record.carried(False)
            person = changes.commit(
                table, person.tallied((), [left]), Change(put=[left] if left else [], drop=[record])
            )
        for capsule in holdings.capsules.values():
            if (cleared := lifecycle.in_another_chat(capsule)) != capsule:
                person = changes.commit(table, person, Change(put=[cleared]))
        changes.commit(table, person)

    retry_on_conflict(attempt)
