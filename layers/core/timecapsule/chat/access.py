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
    if update.event is None:
        return None
    if services.by_invitation and not _is_invited(services, update):
        Sender(services.telegram.call, update.person).text(_INVITATION_ONLY)
        return None
    if known:
        return replace(known, forgotten=False)
    return Person(update.person, life=int(now.timestamp()), zone=services.home_zone)


def _is_invited(services: Services, update: Update) -> bool:
    command = read_command(update.event.text) if isinstance(update.event, Message) else None
    if command is None or command.name != "start":
        return False
    return hmac.compare_digest(
        command.argument.text.encode(), services.secrets.get(Secret.INVITE_CODE).encode()
    )
