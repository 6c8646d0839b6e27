"""Every command, by name."""

from collections.abc import Callable

from timecapsule.chat.day import calendars, clock, leaving, work
from timecapsule.chat.managing import (
    absence,
    account,
    birthday,
    deleting,
    exporting,
    hours,
    keeping,
    knocking,
    language,
    listing,
    questions,
    redate,
    settings,
    zones,
)
from timecapsule.chat.remembering import daily, diary, importing, looking_back, recall, reopening
from timecapsule.chat.sharing import inviting, people
from timecapsule.chat.turn import Turn
from timecapsule.chat.writing import drafts, interview, unfinished
from timecapsule.domain.richtext import RichText

Handler = Callable[[Turn, RichText], None]


def _bare(handler: Callable[[Turn], None]) -> Handler:
    return lambda turn, _: handler(turn)


def _plain(handler: Callable[[Turn, str], None]) -> Handler:
    return lambda turn, argument: handler(turn, argument.text.strip())


# With words after them, /capsule and /diary are prefixes, which the router deals with.
COMMANDS: dict[str, Handler] = {
    "start": _plain(account.start),
    "help": _plain(account.show_help),
    "settings": _bare(settings.show),
    "privacy": _bare(account.privacy),
    "capsule": _bare(drafts.resume_latest),
    "diary": _bare(diary.ask_for_entry),
    "daily": _plain(daily.daily),
    "interview": _plain(interview.interview_command),
    "skip": _bare(interview.skip),
    "back": _bare(interview.back),
    "pause": _bare(unfinished.pause),
    "cancel": _bare(unfinished.cancel),
    "list": _plain(listing.list_sealed),
    "people": _bare(people.list_people),
    "together": _plain(inviting.together),
    "postpone": _plain(redate.postpone),
    "delete": _plain(deleting.delete),
    "recall": _plain(recall.recall_command),
    "opened": _plain(reopening.list_opened),
    "open": _plain(reopening.open_again),
    "onthisday": _plain(looking_back.this_day),
    "compare": _plain(looking_back.compare),
    "timezone": _plain(zones.timezone),
    "hour": _plain(hours.hour),
    "quiet": _plain(hours.quiet),
    "away": _plain(absence.away),
    "knock": _plain(knocking.knock_command),
    "birthday": _plain(birthday.birthday_command),
    "questions": _plain(questions.questions_command),
    "language": _plain(language.language_command),
    "now": _bare(clock.now),
    "work": _plain(work.work),
    "calendar": _plain(calendars.calendar_command),
    "leave": _plain(leaving.leave),
    "import": _bare(importing.ask_for_file),
    "book": _plain(exporting.book),
    "export": _plain(exporting.export),
    "keepsake": _bare(keeping.keepsake),
    "forgetme": _bare(account.ask_to_forget),
}
