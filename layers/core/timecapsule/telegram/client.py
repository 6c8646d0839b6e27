"""The one place that speaks HTTP to Telegram."""

import json
import time
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

import requests
from requests.adapters import HTTPAdapter

from timecapsule.telegram.errors import Cause, Refused, Unavailable, error_for

_CONNECT_SECONDS, _CALL_SECONDS, _DOWNLOAD_SECONDS = 4, 10, 30
_UPLOAD_SECONDS = 60  # Telegram answers only once it has stored the file.
_IDLE_SECONDS = 60


class Upload(NamedTuple):
    name: str
    data: bytes


Call = Callable[[str, Mapping[str, Any]], Any]


class BotApi:
    def __init__(self, url: str, token: Callable[[], str]) -> None:
        self._url, self._token = url.rstrip("/"), token
        self._session = requests.Session()
        self._session.mount(self._url, HTTPAdapter(pool_maxsize=32))
        self._used_at = time.time()

    def call(self, method: str, parameters: Mapping[str, Any]) -> Any:
        """Returns the result or raises a TelegramError. It never retries: a send is not idempotent."""
        url = f"{self._url}/bot{self._token()}/{method}"
        if files := {name: value for name, value in parameters.items() if isinstance(value, Upload)}:
            rest = {
                k: v if isinstance(v, str) else json.dumps(v) for k, v in parameters.items() if k not in files
            }
            response = self._request("POST", url, _UPLOAD_SECONDS, data=rest, files=files)
        else:
            response = self._request("POST", url, _CALL_SECONDS, json=parameters)
        try:
            body = json.loads(response.content)
            if body["ok"]:
                return body["result"]
        except (ValueError, KeyError, TypeError):
            raise Unavailable(response.status_code) from None  # A proxy's page, whatever its status.
        raise error_for(response.status_code, body)

    def download(self, file_id: str) -> bytes:
        file = self.call("getFile", {"file_id": file_id})
        if "file_path" not in file:
            raise Refused(Cause.OTHER)
        response = self._request(
            "GET", f"{self._url}/file/bot{self._token()}/{file['file_path']}", _DOWNLOAD_SECONDS
        )
        if response.status_code == 404:
            raise Refused(Cause.OTHER)
        # A short file must never be sealed in place of the real one, which is then deleted.
        if response.status_code != 200 or len(response.content) < file.get("file_size", 0):
            raise Unavailable(response.status_code)
        return response.content

    def _request(self, verb: str, url: str, seconds: int, **body: Any) -> requests.Response:
        # A connection can die unnoticed while Lambda is frozen, and a send on it would look lost.
        if time.time() - self._used_at > _IDLE_SECONDS:
            self._session.close()
        self._used_at = time.time()
        try:
            timeout = (_CONNECT_SECONDS, seconds)
            return self._session.request(verb, url, timeout=timeout, allow_redirects=False, **body)
        except requests.RequestException as error:
            failure = Unavailable(type(error).__name__)
        raise failure  # Outside the handler, so that the original and its URL are not chained to it.
