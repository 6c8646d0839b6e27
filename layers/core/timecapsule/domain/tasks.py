"""One piece of timed work. `agenda` works out which are owed."""

from datetime import datetime
from typing import NamedTuple

from timecapsule.domain.capsule import Capsule
from timecapsule.domain.chore import Chore
from timecapsule.domain.feeds import Feed
from timecapsule.domain.jobs import Step
from timecapsule.domain.recipients import Recipient

Subject = Capsule | Chore | Recipient | Feed  # All that the agenda is worked out from.


class Task(NamedTuple):
    at: datetime
    step: Step
    subject: Capsule | Chore | Feed

    @property
    def sends(self) -> bool:
        return self.step.sends
