"""Puts messages into one chat, with the fallbacks that get the words there whatever is refused."""

from collections.abc import Callable, Sequence
from datetime import UTC, datetime
from typing import Any

from timecapsule.domain.content import Media, MediaKind
from timecapsule.domain.ids import message_key
from timecapsule.domain.parts import CAPTION_LIMIT, TEXT_LIMIT, Part
from timecapsule.domain.reply import Buttons, Keyboard, Reply
from timecapsule.domain.richtext import RichText
from timecapsule.telegram.client import Call, Upload
from timecapsule.telegram.errors import Cause, ChatUnreachable, Refused

_EXTENSIONS = {"photo": "jpg", "voice": "ogg", "audio": "mp3", "sticker": "webp", "document": "bin"}

# Fetches the kept copy of a piece's file.
Fetch = Callable[[str], bytes]


class Sender:
    """Each send returns the keys of the messages that it made. If `thread` is gone, they go to the chat."""

    def __init__(self, call: Call, chat: int, thread: int | None = None) -> None:
        self._call, self._chat, self._thread = call, chat, thread

    def reply(self, reply: Reply) -> list[str]:
        if reply.edits and self._edited(reply.edits, reply):
            return []
        extra: dict[str, Any] = {}
        if reply.buttons:
            extra |= _inline_keyboard(reply.buttons)
        elif reply.keyboard:
            extra["reply_markup"] = _keyboard(reply)
        if reply.reply_to:
            extra["reply_parameters"] = {"message_id": reply.reply_to, "allow_sending_without_reply": True}
        return self.text(reply.text, **extra)

    def part(self, part: Part, fetch: Fetch | None = None) -> list[str]:
        """Without `fetch`, a file that Telegram will not send by its id raises Refused."""
        if part.halves:
            return self.live_photo(*part.halves, fetch)
        return (
            self._media(part, part.media, fetch)
            if part.media
            else self.text(part.text, **_inline_keyboard(part.buttons))
        )

    def live_photo(self, still: Part, motion: Part, fetch: Fetch | None = None) -> list[str]:
        """By their ids, else the kept copies. Raises Refused if Telegram will not take them as one.

        The caption is the still's.
        """
        if still.media is None or motion.media is None:
            raise ValueError("A live photo needs two files")
        caption = still.text
        sources: dict[str, str | Upload] = {"photo": still.media.file_id, "live_photo": motion.media.file_id}
        links: list[str] = []
        while True:
            try:
                sent = self._send(
                    "sendLivePhoto", **sources, **_options(still.media, MediaKind.PHOTO, caption)
                )
                break
            except Refused as refusal:
                if refusal.cause is Cause.FORMATTING and caption.spans:
                    caption, links = _plain(caption, CAPTION_LIMIT)
                elif fetch and isinstance(sources["photo"], str):
                    sources["photo"] = Upload(_file_name(still.media), fetch(still.piece))
                    sources["live_photo"] = Upload(_file_name(motion.media), fetch(motion.piece))
                else:
                    raise
        return sent + self._links(links)

    def text(self, text: RichText, **extra: Any) -> list[str]:
        extra["link_preview_options"] = {"is_disabled": True}
        try:
            return self._send("sendMessage", text=text.text, entities=text.entities(), **extra)
        except Refused as refusal:
            if not text.spans and refusal.cause is not Cause.EMPTY:
                raise
        if not text.spans:
            return [] if text.is_blank else self._in_quotation_marks(text.text, extra)
        plain, links = _plain(text, TEXT_LIMIT)
        return self.text(plain, **extra) + self._links(links)

    def document(self, upload: Upload, caption: str, buttons: Buttons = ()) -> list[str]:
        return self._send("sendDocument", document=upload, caption=caption, **_inline_keyboard(buttons))

    def remove(self, message_ids: Sequence[int]) -> bool:
        """Deletes messages from the chat. False if Telegram would not delete them all."""
        batches = (message_ids[at : at + 100] for at in range(0, len(message_ids), 100))
        # One message that is too old fails its whole batch, so then each is tried alone.
        results = [
            self._deleted("deleteMessages", message_ids=batch)
            or all([self._deleted("deleteMessage", message_id=one) for one in batch])  # noqa: C419 (tries all)
            for batch in batches
        ]
        return all(results)

    def _media(self, part: Part, media: Media, fetch: Fetch | None) -> list[str]:
        """By its id; else the kept copy; else that as a file; else a file that is plainly no recording."""
        kind, caption = media.kind, part.text
        source: str | Upload = media.file_id
        if fetch and not source:  # It was imported, so Telegram has never seen it.
            source = Upload(_file_name(media), fetch(part.piece))
        links: list[str] = []
        while True:
            try:
                sent = self._send(_method(kind), **{kind.value: source}, **_options(media, kind, caption))
                break
            except Refused as refusal:
                if refusal.cause is Cause.FORMATTING and caption.spans:
                    caption, links = _plain(caption, CAPTION_LIMIT)
                elif fetch is None:
                    raise
                elif isinstance(source, str):
                    source = Upload(_file_name(media), fetch(part.piece))
                    kind = MediaKind.DOCUMENT if refusal.cause is Cause.VOICE else kind
                elif kind is not MediaKind.DOCUMENT:
                    kind = MediaKind.DOCUMENT
                elif caption.spans:
                    caption, links = _plain(caption, CAPTION_LIMIT)
                elif not source.name.endswith(".bin"):
                    source = source._replace(name=f"{source.name}.bin")
                else:
                    raise
        return sent + self._links(links)

    def _in_quotation_marks(self, text: str, extra: dict[str, Any]) -> list[str]:
        """For text that Telegram calls empty although something in it may show."""
        room = TEXT_LIMIT - 2
        return [
            key
            for at in range(0, len(text), room)
            for key in self._send("sendMessage", text=f'"{text[at : at + room]}"', **extra)
        ]

    def _links(self, links: Sequence[str]) -> list[str]:
        text = "\n".join(links)
        return [
            key
            for at in range(0, len(text), TEXT_LIMIT)
            for key in self.text(RichText(text[at : at + TEXT_LIMIT]))
        ]

    def _send(self, method: str, **parameters: Any) -> list[str]:
        thread = {} if self._thread is None else {"message_thread_id": self._thread}
        try:
            message = self._call(method, {"chat_id": self._chat, **thread, **parameters})
        except Refused as refusal:
            if not thread or refusal.cause is not Cause.THREAD_GONE:
                raise
            self._thread = None
            return self._send(method, **parameters)
        return [message_key(datetime.fromtimestamp(message["date"], UTC), message["message_id"])]

    def _edited(self, message_id: int, reply: Reply) -> bool:
        content = {
            "text": reply.text.text,
            "entities": reply.text.entities(),
            **_inline_keyboard(reply.buttons),
        }
        try:
            self._call("editMessageText", {"chat_id": self._chat, "message_id": message_id, **content})
        except Refused as refusal:
            return refusal.cause is Cause.NOT_MODIFIED
        return True

    def _deleted(self, method: str, **parameters: Any) -> bool:
        try:
            self._call(method, {"chat_id": self._chat, **parameters})
        except Refused as refusal:
            return refusal.cause is Cause.NOT_FOUND
        except ChatUnreachable:
            return False
        return True


def _inline_keyboard(buttons: Buttons) -> dict[str, Any]:
    rows = [[{"text": button.label, "callback_data": button.data} for button in row] for row in buttons]
    return {"reply_markup": {"inline_keyboard": rows}} if rows else {}


def _keyboard(reply: Reply) -> dict[str, Any]:
    if reply.keyboard is Keyboard.REMOVE or not reply.keyboard_label:
        return {"remove_keyboard": True}
    key = {"text": reply.keyboard_label, "request_location": True}
    return {"keyboard": [[key]], "one_time_keyboard": True, "resize_keyboard": True}


def _plain(text: RichText, limit: int) -> tuple[RichText, list[str]]:
    """The same characters unformatted, and the link addresses that did not fit after them."""
    links = list(dict.fromkeys(str(span.details["url"]) for span in text.spans if "url" in span.details))
    together = "\n\n".join([text.text, *links])
    return (RichText(together), []) if len(together) <= limit else (RichText(text.text), links)


def _method(kind: MediaKind) -> str:
    return "send" + kind.title().replace("_", "")


def _options(media: Media, kind: MediaKind, caption: RichText) -> dict[str, Any]:
    options: dict[str, Any] = (
        {"caption": caption.text, "caption_entities": caption.entities()} if caption else {}
    )
    if kind is MediaKind.DOCUMENT:
        options["disable_content_type_detection"] = True
    elif media.spoiler:
        options["has_spoiler"] = True
    return options


def _file_name(media: Media) -> str:
    return media.file_name or f"{media.kind}.{_EXTENSIONS.get(media.kind, 'mp4')}"
