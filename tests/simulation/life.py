"""What one person does over the years."""

from tests.simulation.habits import diary, drafts, edits, forwards, leaving, letters, managing, settings
from tests.simulation.model.rules import DAY, HOUR, MINUTE

_KINDS = (letters, drafts, edits, forwards, diary, managing, settings, leaving)
_HABITS = {habit: weight for kind in _KINDS for habit, weight in kind.HABITS.items()}


def live(phone):
    chance, plan = phone.chance, phone.plan
    yield from phone.pause(DAY)
    yield from phone.say("/start")
    while sum(bool(capsule.sealed_at) for capsule in phone.capsules) < plan.capsules_each:
        # Bursts put several capsules on one day.
        yield from phone.pause(chance.choice([MINUTE, HOUR, 3 * plan.days * DAY / plan.capsules_each]))
        [habit] = chance.choices(list(_HABITS), list(_HABITS.values()))
        yield from habit(phone)
