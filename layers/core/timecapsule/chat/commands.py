"""Every command, by name."""

from collections.abc import Callable

from timecapsule.chat import (
    account,
    diary,
    interview,
    letters,
    looking_back,
    manage,
    redate,
    settings,
    unfinished,
)
from timecapsule.chat.turn import Turn
from timecapsule.domain.richtext import RichText
from timecapsule.render.guide import HELP, privacy

Handler = Callable[[Turn, RichText], None]


def _bare(handler: Callable[[Turn], None]) -> Handler:
    return lambda turn, _: handler(turn)


def _plain(handler: Callable[[Turn, str], None]) -> Handler:
    return lambda turn, argument: handler(turn, argument.text.strip())


COMMANDS: dict[str, Handler] = {
    "start": _bare(account.start),
    "help": _bare(lambda turn: turn.say(HELP)),
    "privacy": _bare(lambda turn: turn.say(privacy(turn.person.id))),
    "capsule": letters.capsule_command,
    "diary": diary.diary_command,
    "interview": _bare(interview.resume),
    "skip": _bare(interview.skip),
    "back": _bare(interview.back),
    "pause": _bare(unfinished.pause),
    "cancel": _bare(unfinished.cancel),
    "list": _plain(manage.list_sealed),
    "postpone": _plain(redate.postpone),
    "delete": _plain(manage.delete),
    "recall": _plain(looking_back.recall_command),
    "opened": _plain(looking_back.list_opened),
    "open": _plain(looking_back.open_again),
    "onthisday": _bare(looking_back.this_day),
    "compare": _plain(looking_back.compare),
    "timezone": _plain(settings.timezone),
    "hour": _plain(settings.hour),
    "quiet": _plain(settings.quiet),
    "away": _plain(settings.away),
    "now": _bare(settings.now),
    "export": _bare(account.export),
    "forgetme": _bare(account.ask_to_forget),
}
