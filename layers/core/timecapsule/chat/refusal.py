"""Ending a turn with an answer and no change."""

from timecapsule.messages.general import STALE_BUTTON
from timecapsule.messages.wording import Wording


class Refusal(Exception):
    """Whatever the turn had begun is dropped, and `answer` is the reply."""

    def __init__(self, answer: Wording) -> None:
        super().__init__()
        self.answer = answer


class Stale(Refusal):
    def __init__(self) -> None:
        super().__init__(STALE_BUTTON)
