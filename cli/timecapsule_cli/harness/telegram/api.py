"""The Bot API's methods, with no socket in sight."""

import json
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

from timecapsule_cli.harness.telegram.chat import Chat, Edited, Message, Toast
from timecapsule_cli.harness.telegram.files import KINDS, MOTION, UNCAPTIONED, Files, camel
from timecapsule_cli.harness.telegram.profile import Profile
from timecapsule_cli.harness.telegram.rates import RateLimit
from timecapsule_cli.harness.telegram.refusals import (
    Failure,
    LostReply,
    Refusal,
    Response,
    bad_request,
    forbidden,
)
from timecapsule_cli.harness.telegram.text import Json, accept

TOKEN = "1000000001:stand-in-token-that-opens-nothing-00"
MAX_TEXT = 4096
MAX_CAPTION = 1024
DELETION_WINDOW = 48 * 3600
ANSWER_WINDOW = 15


@dataclass
class Call:
    method: str
    params: Json
    status: int | None = None  # None if the reply was lost.


@dataclass
class _Rule:
    matches: Callable[[Call], bool]
    failure: Failure
    skip: int
    times: int | None


class BotApi:
    def __init__(self) -> None:
        self._lock = threading.RLock()
        self.reset()
        self._methods: dict[str, Callable[[Json], object]] = {
            "sendMessage": self._send_message,
            **{f"send{camel(kind)}": partial(self._send_file, kind) for kind in KINDS},
            "sendLivePhoto": partial(self._send_file, "photo", is_live=True),
            "editMessageMedia": self._edit_media,
            "editMessageCaption": self._edit_caption,
            "editMessageText": self._edit_text,
            "editMessageReplyMarkup": self._edit,
            "pinChatMessage": self._pin,
            "getChat": self._get_chat,
            "deleteMessage": self._delete_message,
            "deleteMessages": self._delete_messages,
            "answerCallbackQuery": self._answer_press,
            "getFile": lambda params: self.files.locate(params.get("file_id", "")),
            "download": lambda params: self.files.read(params["file_path"]),
            "getMe": lambda params: self.me | self.profile.settings,
            "setWebhook": lambda params: self.profile.set_webhook(params),
            "getWebhookInfo": lambda params: self.profile.webhook_info(params),
            "setMyCommands": lambda params: self.profile.set_commands(params),
            "getMyCommands": lambda params: self.profile.get_commands(params),
            "deleteMyCommands": lambda params: self.profile.delete_commands(params),
            "getMyDescription": lambda params: self.profile.get_description(params),
            "getMyShortDescription": lambda params: self.profile.get_short_description(params),
            "setMySettings": lambda params: self.profile.set_settings(params),
            "setMyDescription": lambda params: self.profile.set_description(params),
            "setMyShortDescription": lambda params: self.profile.set_short_description(params),
        }

    def reset(self) -> None:
        self.token = TOKEN
        self.chats: dict[int, Chat] = {}
        self.files = Files()
        self.profile = Profile()
        self.calls: list[Call] = []
        self.latency = 0.0  # Real seconds that each call takes.
        self.upload_speed: float | None = None  # Bytes in a real second, over HTTP. None is no limit.
        self.rate_limit: RateLimit | None = None
        self.unanswered: dict[str, tuple[Chat, float]] = {}  # Button presses, by id.
        self._rules: list[_Rule] = []
        self.next_update_id = 500_000_001

    @property
    def me(self) -> Json:
        bot_id = int(self.token.partition(":")[0])
        return {"id": bot_id, "is_bot": True, "first_name": "Time Capsule", "username": "sandbox_capsule_bot"}

    def refuse(
        self,
        method: str,
        failure: Failure,
        *,
        times: int | None = 1,
        skip: int = 0,
        when: Callable[[Json], bool] = lambda params: True,
    ) -> None:
        """Fails calls whose method starts with `method`, after letting `skip` pass. `times=None` is for ever.

        Fetching a file counts as the method "download".
        """
        self._rules.append(
            _Rule(lambda c: c.method.startswith(method) and when(c.params), failure, skip, times)
        )

    def recover(self) -> None:
        self._rules.clear()

    def respond(self, token: str, method: str, params: Json) -> Response | None:
        """What goes back over the wire, or None if the connection drops."""
        if self.latency:
            time.sleep(self.latency)
        with self._lock:
            call = Call(method, params)
            self.calls.append(call)
            failure = self._planned_failure(call)
            if isinstance(failure, Refusal):
                response = _refused(failure)
            elif isinstance(failure, Response):
                response = failure
            else:
                response = self._answer(token, call)
            if isinstance(failure, LostReply):
                return None
            call.status = response.status
            return response

    def call(self, method: str, **params: Any) -> Any:
        """A method's result, or a `Refusal` raised."""
        if method not in self._methods:
            raise Refusal(404, "Not Found: method not found")
        with self._lock:
            return self._methods[method](params)

    def update(self, **content: Json) -> Json:
        with self._lock:
            self.next_update_id += 1
            return {"update_id": self.next_update_id - 1, **content}

    def post(self, chat: Chat, *, from_bot: bool, **content: Any) -> Message:
        with self._lock:
            return chat.add(Message(chat.next_id, from_bot, **{"date": int(time.time()), **content}))

    def describe(self, chat: Chat, message: Message, *, nested: bool = False) -> Json:
        """A message as the Bot API shows it now."""
        sender = self.me if message.from_bot else chat.user
        fields = {"message_id": message.id, "from": sender, "chat": chat.describe(), "date": message.date}
        if message.file:
            fields |= self.files.describe(message.file)
        if message.motion:
            fields |= self.files.describe(message.motion)
        if message.thread:
            fields |= {"message_thread_id": message.thread, "is_topic_message": True}
        if message.text:
            fields["caption" if message.file else "text"] = message.text
        if message.entities:
            fields["caption_entities" if message.file else "entities"] = message.entities
        if message.buttons:
            fields["reply_markup"] = message.markup
        # In a topic, a message that replies to nothing comes as a reply to the one that opened it.
        target = message.reply_to or chat.find(message.thread or 0)
        if target and target is not message and not target.deleted and not nested:
            fields["reply_to_message"] = self.describe(chat, target, nested=True)
        return fields | message.fields

    def _planned_failure(self, call: Call) -> Failure | None:
        for rule in self._rules:
            if rule.times == 0 or not rule.matches(call):
                continue
            if rule.skip:
                rule.skip -= 1
                continue
            rule.times = rule.times and rule.times - 1
            return rule.failure
        return None

    def _answer(self, token: str, call: Call) -> Response:
        if token != self.token:
            return _refused(Refusal(401, "Unauthorized") if ":" in token else Refusal(404, "Not Found"))
        try:
            result = self.call(call.method, **call.params)
        except Refusal as refusal:
            return _refused(refusal)
        if isinstance(result, bytes):
            return Response(200, result, {"Content-Type": "application/octet-stream"})
        return Response(200, json.dumps({"ok": True, "result": result}).encode())

    def _chat(self, params: Json) -> Chat:
        chat_id = str(params.get("chat_id", ""))
        chat = self.chats.get(int(chat_id)) if chat_id.isdecimal() else None
        if chat is None:
            raise bad_request("chat not found")
        return chat

    def _reachable_chat(self, params: Json) -> Chat:
        chat = self._chat(params)
        if chat.deactivated:
            raise forbidden("user is deactivated")
        if chat.blocked:
            raise forbidden("bot was blocked by the user")
        if "message_thread_id" in params and params["message_thread_id"] not in chat.topics:
            raise bad_request("message thread not found")
        if "parse_mode" in params:
            raise bad_request("can't parse entities: the stand-in takes entities only")
        return chat

    def _send_message(self, params: Json) -> Json:
        chat = self._reachable_chat(params)
        if not params.get("text"):
            raise bad_request("message text is empty")
        text, entities = accept(params["text"], params.get("entities") or [])
        if not text:
            raise bad_request("text must be non-empty")
        if len(text) > MAX_TEXT:
            raise bad_request("message is too long")
        return self._send(chat, params, text=text, entities=entities)

    def _send_file(self, kind: str, params: Json, *, is_live: bool = False) -> Json:
        chat = self._reachable_chat(params)
        if chat.voice_forbidden and kind == "voice":
            raise bad_request("VOICE_MESSAGES_FORBIDDEN")
        if chat.voice_forbidden and kind == "video_note":
            raise bad_request("user restricted receiving of video note messages")
        written = {} if kind in UNCAPTIONED else params
        caption, entities = accept(written.get("caption") or "", written.get("caption_entities") or [])
        if len(caption) > MAX_CAPTION:
            raise bad_request("message caption is too long")
        file = self.files.to_send(kind, params.get(kind))
        motion = self.files.to_send(MOTION, params.get(MOTION)) if is_live else None
        return self._send(chat, params, text=caption, entities=entities, file=file, motion=motion)

    def _send(self, chat: Chat, params: Json, **content: Any) -> Json:
        markup, reply = params.get("reply_markup") or {}, params.get("reply_parameters") or {}
        _check_buttons(markup)
        target = chat.find(reply["message_id"]) if reply else None
        if reply and not target and not reply.get("allow_sending_without_reply"):
            raise bad_request("message to be replied not found")
        if self.rate_limit:
            self.rate_limit.admit(chat.user["id"])
        if "keyboard" in markup or markup.get("remove_keyboard"):
            keys = [key for row in markup.get("keyboard", []) for key in row]
            chat.keyboard = [{"text": key} if isinstance(key, str) else key for key in keys]
        fields = {name: params[name] for name in ("link_preview_options",) if name in params}
        message = self.post(
            chat,
            from_bot=True,
            thread=params.get("message_thread_id"),
            reply_to=target,
            markup=markup,
            fields=fields,
            **content,
        )
        return self.describe(chat, message)

    def _edit_media(self, params: Json) -> Json:
        media, source = params["media"], params["media"]["media"]
        source = params.get(source.removeprefix("attach://")) if source.startswith("attach://") else source
        return self._edit(params, file=self.files.to_send(media["type"], source), **_caption(media))

    def _edit_caption(self, params: Json) -> Json:
        return self._edit(params, **_caption(params))

    def _edit_text(self, params: Json) -> Json:
        text, entities = accept(params["text"], params.get("entities") or [])
        if not text or len(text) > MAX_TEXT:
            raise bad_request("message is too long" if text else "message text is empty")
        return self._edit(params, text=text, entities=entities)

    def _edit(self, params: Json, **content: Any) -> Json:
        chat, markup = self._reachable_chat(params), params.get("reply_markup") or {}
        message = chat.find(int(params["message_id"]))
        if message is None:
            raise bad_request("message to edit not found")
        if not message.from_bot or "keyboard" in message.markup:
            raise bad_request("message can't be edited")
        _check_buttons(markup)
        changed = {
            name: new for name, new in (content | {"markup": markup}).items() if getattr(message, name) != new
        }
        if not changed:
            raise bad_request("message is not modified")
        vars(message).update(changed)
        chat.events.append(Edited(message))
        return self.describe(chat, message)

    def _pin(self, params: Json) -> bool:
        chat = self._reachable_chat(params)
        if not chat.find(int(params["message_id"])):
            raise bad_request("message to pin not found")
        chat.pinned.add(int(params["message_id"]))
        return True

    def _get_chat(self, params: Json) -> Json:
        """With the pinned message that was sent last."""
        chat = self._chat(params)
        pinned = [message for each in sorted(chat.pinned) if (message := chat.find(each))]
        gifts = (
            "unlimited_gifts",
            "limited_gifts",
            "unique_gifts",
            "premium_subscription",
            "gifts_from_channels",
        )
        details = {
            "accent_color_id": 0,
            "max_reaction_count": 11,
            "accepted_gift_types": dict.fromkeys(gifts, False),
        }
        return (
            chat.describe()
            | details
            | ({"pinned_message": self.describe(chat, pinned[-1])} if pinned else {})
        )

    def _delete_message(self, params: Json) -> bool:
        if not self._chat(params).find(int(params.get("message_id", 0))):
            raise bad_request("message to delete not found")
        return self._delete_messages(params | {"message_ids": [params["message_id"]]})

    def _delete_messages(self, params: Json) -> bool:
        chat, ids = self._chat(params), params.get("message_ids", [])
        if not ids:
            raise bad_request("message identifiers are not specified")
        if len(ids) > 100:
            raise bad_request("too many message identifiers specified")
        found = [message for each in dict.fromkeys(ids) if (message := chat.find(int(each)))]
        for message in found:
            age = time.time() - message.date
            if age >= DELETION_WINDOW or ("dice" in message.fields and age < DELETION_WINDOW / 2):
                raise bad_request("message can't be deleted for everyone")
        for message in found:
            chat.delete(message)
        return True

    def _answer_press(self, params: Json) -> bool:
        if len(params.get("text") or "") > 200:
            raise bad_request("MESSAGE_TOO_LONG")
        press = self.unanswered.pop(params.get("callback_query_id", ""), None)
        if press is None or time.time() - press[1] > ANSWER_WINDOW:
            raise bad_request("query is too old and response timeout expired or query ID is invalid")
        if params.get("text"):
            press[0].events.append(Toast(params["text"]))
        return True


def _caption(params: Json) -> Json:
    text, entities = accept(params.get("caption") or "", params.get("caption_entities") or [])
    if len(text) > MAX_CAPTION:
        raise bad_request("message caption is too long")
    return {"text": text, "entities": entities}


def _check_buttons(markup: Json) -> None:
    for row in markup.get("inline_keyboard", []):
        for button in row:
            if not button.get("text"):
                raise bad_request("can't parse inline keyboard button: Can't find field \"text\"")
            if "url" not in button and not 1 <= len(button.get("callback_data", "").encode()) <= 64:
                raise bad_request("BUTTON_DATA_INVALID")


def _refused(refusal: Refusal) -> Response:
    body: Json = {"ok": False, "error_code": refusal.status, "description": refusal.description}
    headers = {"Content-Type": "application/json"}
    if refusal.retry_after is not None:
        body["parameters"] = {"retry_after": refusal.retry_after}
        headers["Retry-After"] = str(refusal.retry_after)
    return Response(refusal.status, json.dumps(body).encode(), headers)
