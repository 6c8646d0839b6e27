"""The interview's side of the conversation."""

import re

from timecapsule.domain.capsule import Progress
from timecapsule.domain.interview import QUESTIONS
from timecapsule.domain.reply import Reply, Tap, button, rows
from timecapsule.domain.richtext import join, styled

SEALED = (
    "Interview sealed. In one year I'll show you exactly who you were today — right before we do this again."
)
OPENING = (
    "Ten questions about who you are today. Each answer is sealed and vanishes from this chat, "
    "and they all come back in a year. Take as long as you like."
)


def question(interview_id: str, progress: Progress, lead: str, saved: int | None = None) -> Reply:
    """`saved` is the answer that has just been given, which the first two buttons go back to."""
    number = progress.asking
    text = join([lead, "\n\n", styled(f"Question {number}/10", "bold"), "\n", QUESTIONS[number - 1]])
    buttons = [button("Skip", Tap.SKIP, interview_id, number), button("Pause", Tap.PAUSE, interview_id)]
    if saved:
        buttons[:0] = (
            button("Add more", Tap.ADD_MORE, interview_id, progress.reached, saved),
            button("Redo", Tap.REDO, interview_id, progress.reached, saved),
        )
    return Reply(text, rows(*buttons, width=2))


def number_asked(text: str) -> int | None:
    """Which question one of the bot's own messages asks."""
    found = re.search(r"^Question (10|[1-9])/10\n(.+)\Z", text, re.MULTILINE)
    return int(found[1]) if found and found[2] == QUESTIONS[int(found[1]) - 1] else None
