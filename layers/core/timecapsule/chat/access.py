"""Who may use the bot."""

import hmac
from dataclasses import replace
from datetime import datetime

from timecapsule.chat.reading import command_in
from timecapsule.domain.person import Person, new_person
from timecapsule.domain.settings import Settings
from timecapsule.messages.general import INVITATION_ONLY, KEPT_OUT
from timecapsule.messages.language import ENGLISH
from timecapsule.services import Services
from timecapsule.storage.secrets import Secret
from timecapsule.telegram.sender import Sender
from timecapsule.telegram.updates import Invitation, Message, Update


def admit(services: Services, update: Update, known: Person | None, now: datetime) -> Person | None:
    """The person to serve, new if need be. None for a stranger, of whom nothing is stored."""
    if known and not known.forgotten:
        return known
    message = update.event if isinstance(update.event, Message) else None
    if update.event is None or (message and message.edited_at):  # Telegram can send an edit unasked.
        return None
    is_removed = known is not None and known.removed
    if is_removed or (services.by_invitation and not _is_invited(services, update)):
        answer = ENGLISH.rich(KEPT_OUT if is_removed else INVITATION_ONLY)
        Sender(services.telegram.call, update.person, update.thread).text(answer)
        return None
    if known:
        return replace(known, forgotten=False)
    joined_at = min(now, message.sent_at) if message else now
    return new_person(update.person, int(joined_at.timestamp()), Settings(services.home_zone))


def _is_invited(services: Services, update: Update) -> bool:
    if isinstance(update.event, Invitation):
        return True
    command = command_in(update.event) if isinstance(update.event, Message) else None
    if command is None or command.name != "start":
        return False
    code = services.secrets.get(Secret.INVITE_CODE)
    return hmac.compare_digest(command.argument.text.encode(), code.encode())
