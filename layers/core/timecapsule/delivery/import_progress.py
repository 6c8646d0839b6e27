"""How far an import has got. It is saved as it goes, so that the import can pause for other work."""

from dataclasses import replace
from datetime import timedelta

from timecapsule import clock
from timecapsule.delivery.slots import NotNow
from timecapsule.delivery.visit import Gone, Visit
from timecapsule.domain.agenda import ready_tasks
from timecapsule.domain.chore import Chore
from timecapsule.domain.imports import Import, Tally
from timecapsule.domain.jobs import Job, Step
from timecapsule.messages.wording import Wording

# Saving changes the person, and a message of theirs that is being handled at that moment must start again.
_SAVE_EVERY = timedelta(seconds=10)
_LONGEST_WHILE_OTHERS_WAIT = timedelta(seconds=40)


class ImportProgress:
    """Lasts from when a run takes the import up until it ends or pauses."""

    def __init__(self, visit: Visit, chore: Chore) -> None:
        self.visit, self.chore = visit, chore
        self._began_at = self._saved_at = clock.now()
        # The try counts as failed in advance, so that one which kills the run is not repeated at once.
        visit.commit(chore.failed(self._began_at))
        if chore.failures and chore.job is Job.UNDO_IMPORT:
            self.recount()

    @property
    def job(self) -> Import:
        assert self.chore.importing
        return self.chore.importing

    def is_time_to_save(self) -> bool:
        return clock.now() - self._saved_at >= _SAVE_EVERY or not self.visit.run.has_time_to_upload()

    def save(self, tally: Tally) -> None:
        """Saves the place together with the change in the person's total, so that nothing counts twice."""
        if tally == self.job.tally:
            return
        visit, life = self.visit, self.visit.person.life
        chore = replace(self.chore, importing=replace(self.job, tally=tally), failures=0)
        added = 0 if chore.job is Job.LOOK_AT_IMPORT else tally.size - self.job.tally.size

        def attempt() -> None:
            stored = visit.chores.get(chore.id)
            if visit.person.life != life or stored is None:
                raise Gone
            if stored.importing != chore.importing:  # If equal, the previous try was stored after all.
                visit.commit(chore, person=visit.person.with_entries_of(added))

        visit.with_retries(attempt)
        self.chore, self._saved_at = chore, clock.now()

    def pause_if_needed(self, status: Wording | None) -> None:
        """Call `save` first. Raises NotNow if time is short, their letter is due, or others wait."""
        visit, run, now = self.visit, self.visit.run, clock.now()
        if not run.has_time_to_upload():
            if status:
                visit.say(status)
            raise NotNow
        has_had_its_share = run.export_slot.is_wanted and now - self._began_at >= _LONGEST_WHILE_OTHERS_WAIT
        ready = ready_tasks(visit.person, visit.subjects, now)
        if has_had_its_share or any(task.step < Step.BACKGROUND for task in ready):
            run.export_slot.join_line(visit.person.id)
            raise NotNow

    def note_as_last_saved(self) -> None:
        visit = self.visit

        def attempt() -> None:
            if self.chore.id not in visit.chores:
                raise Gone
            conversation = visit.person.conversation.saved(self.job.id, clock.now())
            visit.commit(person=visit.person.with_parts(conversation=conversation))

        visit.with_retries(attempt)

    def recount(self) -> None:
        """After a failure some entries may be missing from the person's total. Indexing adds it up again."""
        self.visit.commit(person=replace(self.visit.person, indexed=False))
