"""Who may use the bot."""

import hmac
from dataclasses import replace
from datetime import datetime

from timecapsule.chat.reading import command_in, confirms_forgetting
from timecapsule.chat.sharing import seats
from timecapsule.domain.keepers import KeeperLink, link_id
from timecapsule.domain.limits import UPDATES_A_MINUTE
from timecapsule.domain.person import Person, new_person
from timecapsule.domain.recipients import typed_code
from timecapsule.domain.settings import Settings
from timecapsule.messages.general import INVITATION_ONLY, KEPT_OUT, TOO_FAST
from timecapsule.messages.language import load_language
from timecapsule.messages.managing import FORGOTTEN
from timecapsule.messages.others import BAD_LINK
from timecapsule.messages.wording import Text
from timecapsule.services import Services
from timecapsule.storage import stack_records
from timecapsule.storage.links import invitation_with_code
from timecapsule.storage.secrets import Secret
from timecapsule.telegram.sender import Sender
from timecapsule.telegram.updates import Invitation, Message, Update

_SHORTEST_ATTEMPT = 16  # Anything shorter after /start is no attempt at a code.


def admit(services: Services, update: Update, known: Person | None, now: datetime) -> Person | None:
    """The person to serve, new if need be. None for a stranger, of whom nothing is stored."""
    if known and not known.forgotten:
        return known
    message = update.event if isinstance(update.event, Message) else None
    if update.event is None or (message and message.edited_at):  # Telegram can send an edit unasked.
        return None
    is_invited = _is_invited(services, update)
    if answer := _refusal(services, update, known, is_invited, now):
        language = load_language(update.language)
        Sender(services.telegram.call, update.person, update.thread).text(language.rich(answer))
        return None
    joined_at = min(now, message.sent_at) if message else now
    person = known or new_person(update.person, int(joined_at.timestamp()), Settings(services.home_zone))
    settings = replace(person.settings, language=update.language)
    return replace(person, settings=settings, forgotten=False, guest=not is_invited)


def is_invite_code(services: Services, argument: str) -> bool:
    return bool(argument) and hmac.compare_digest(
        argument.encode(), services.secrets.get(Secret.INVITE_CODE).encode()
    )


def link_code(services: Services, argument: str) -> str | None:
    """The code that the argument of /start is meant to be, rightly or not."""
    code = typed_code(argument)
    return code if len(code) >= _SHORTEST_ATTEMPT and not is_invite_code(services, argument) else None


def keeper_link(services: Services, code: str, now: datetime) -> KeeperLink | None:
    link = stack_records.read_one(services.table, KeeperLink, link_id(code))
    return link if link and now < link.expires_at else None


def _refusal(
    services: Services, update: Update, known: Person | None, is_invited: bool, now: datetime
) -> Text | None:
    message, person_id = update.event if isinstance(update.event, Message) else None, update.person
    if known and known.removed:
        return KEPT_OUT
    if message and confirms_forgetting(message):
        return FORGOTTEN  # Telegram may repeat this after the erasing has taken its receipt along.
    code = link_code(services, _start_argument(message)) if message else None
    if code is None:
        return None if is_invited else INVITATION_ONLY
    if services.strangers.count(person_id, now) > UPDATES_A_MINUTE:
        return TOO_FAST(count=UPDATES_A_MINUTE)
    if keeper_link(services, code, now):
        return None
    from timecapsule.chat.sharing import joining  # Few updates are a stranger's with a code.

    if invited := invitation_with_code(services.table, code):
        return seats.why_no_room(services.table, invited[1], now)
    return None if joining.may_open(services.table, code, person_id) else BAD_LINK


def _is_invited(services: Services, update: Update) -> bool:
    if not services.by_invitation or isinstance(update.event, Invitation):
        return True
    return isinstance(update.event, Message) and is_invite_code(services, _start_argument(update.event))


def _start_argument(message: Message) -> str:
    command = command_in(message)
    return command.argument.text if command and command.name == "start" else ""
