"""The one error that reading a calendar raises."""

from timecapsule.domain.events import Problem


class FeedFailed(Exception):
    """Holds nothing of the address or the calendar, so it is safe to log."""

    def __init__(self, problem: Problem) -> None:
        super().__init__(problem)
        self.problem = problem
