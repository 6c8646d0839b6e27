"""Makes the vectors that a person's entries and delivered capsules lack, in a run's spare time."""

from dataclasses import replace
from itertools import chain

from timecapsule import clock
from timecapsule.delivery.visit import Visit
from timecapsule.domain.chore import Chore
from timecapsule.embedding.loading import has_model, load_model
from timecapsule.recall.vocabulary import words_of
from timecapsule.storage import people, searchable


def add_vectors(visit: Visit, chore: Chore) -> None:
    """Words that arrive meanwhile set `needs_vectors` again, and get another pass after this one."""
    table, is_new = visit.table, chore.after is None
    person = replace(visit.person, needs_vectors=False) if is_new else visit.person
    if not (has_model() and words_of(person.settings.language).searches_by_meaning):
        visit.commit(drop=[chore], person=person)  # Recall asks again when it can use them.
        return
    visit.commit(chore.failed(clock.now()), person=person)  # So that a try which kills the run waits.
    capsules = searchable.read_capsules(table, person, people.read_delivered(table, person) if is_new else ())
    for memory in chain(capsules, searchable.read_entries(table, person, chore.after)):
        if memory.vectors is None and (model := load_model()):
            searchable.store_vectors(table, person, memory, model.vectors(memory.text))
        if not visit.run.has_spare_time():
            after = None if memory.piece else memory.key
            visit.commit(replace(chore, at=clock.now(), after=after, failures=0))
            return
    visit.commit(drop=[chore])
