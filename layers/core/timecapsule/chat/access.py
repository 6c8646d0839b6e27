"""Who may use the bot."""

import hmac
from dataclasses import replace
from datetime import datetime

from timecapsule.domain.commands import read_command
from timecapsule.domain.person import Person
from timecapsule.domain.richtext import RichText
from timecapsule.services import Services
from timecapsule.storage.secrets import Secret
from timecapsule.telegram.sender import Sender
from timecapsule.telegram.updates import Message, Update

_INVITATION_ONLY = RichText(
    "Sorry, this time capsule is private: to join, ask whoever runs it for an invite link."
)


def admit(services: Services, update: Update, known: Person | None, now: datetime) -> Person | None:
    """The person to serve, new if need be. None for a stranger, of whom nothing is stored."""
    if known and not known.forgotten:
        return known
    message = update.event if isinstance(update.event, Message) else None
    if update.event is None or (message and message.edited_at):  # Telegram can send an edit unasked.
        return None
    if services.by_invitation and not _is_invited(services, message):
        Sender(services.telegram.call, update.person).text(_INVITATION_ONLY)
        return None
    if known:
        return replace(known, forgotten=False)
    joined_at = min(now, message.sent_at) if message else now
    return Person(update.person, life=int(joined_at.timestamp()), zone=services.home_zone)


def _is_invited(services: Services, message: Message | None) -> bool:
    command = read_command(message.text) if message else None
    if command is None or command.name != "start":
        return False
    return hmac.compare_digest(
        command.argument.text.encode(), services.secrets.get(Secret.INVITE_CODE).encode()
    )
