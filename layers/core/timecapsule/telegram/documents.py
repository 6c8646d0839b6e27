"""Documents that stay in one place in a chat, and are replaced there without a sound.

A bot can delete its message for only 48 hours, but can replace its document at any age. So a message is
first sent blank and recorded, and only then filled: whatever fails, no words are left where nothing knows.
"""

from datetime import UTC, datetime
from typing import Any

from timecapsule.domain.ids import message_key
from timecapsule.telegram.client import Call, Upload
from timecapsule.telegram.errors import Cause, Refused

_BLANK = Upload("empty.txt", b"-\n")  # Telegram refuses a file with nothing in it.


class MessageGone(Exception):
    """The person has deleted it."""


class Documents:
    def __init__(self, call: Call, chat: int) -> None:
        self._call, self._chat = call, chat

    def send_blank(self, caption: str) -> str:
        """Returns the message's key."""
        sent = self._ask("sendDocument", document=_BLANK, caption=caption, disable_notification=True)
        return message_key(datetime.fromtimestamp(sent["date"], UTC), sent["message_id"])

    def fill(self, message_id: int, source: Upload | str, caption: str) -> str:
        """With a file, or a file id. Returns its file id."""
        upload = {"file": source} if isinstance(source, Upload) else {}
        media = {
            "type": "document",
            "media": "attach://file" if upload else source,
            "caption": caption,
            "disable_content_type_detection": True,
        }
        edited = self._edit("editMessageMedia", message_id, media=media, **upload)
        return str(edited["document"]["file_id"] if edited else source)

    def blank(self, message_id: int, caption: str) -> None:
        self.fill(message_id, _BLANK, caption)

    def set_caption(self, message_id: int, caption: str) -> None:
        self._edit("editMessageCaption", message_id, caption=caption)

    def pin(self, message_id: int) -> None:
        self._ask("pinChatMessage", message_id=message_id, disable_notification=True)

    def pinned(self) -> tuple[int, str] | None:
        """The id of the latest pinned message and of its file, if it has a document."""
        message = self._ask("getChat").get("pinned_message", {})
        return (message["message_id"], message["document"]["file_id"]) if "document" in message else None

    def _edit(self, method: str, message_id: int, **parameters: Any) -> Any:
        try:
            return self._ask(method, message_id=message_id, **parameters)
        except Refused as refusal:
            if refusal.cause is Cause.NOT_FOUND:
                raise MessageGone from None
            if refusal.cause is not Cause.NOT_MODIFIED:
                raise
        return None

    def _ask(self, method: str, **parameters: Any) -> Any:
        return self._call(method, {"chat_id": self._chat, **parameters})
