"""The one place that speaks HTTP to Telegram."""

import io
import json
import time
from collections.abc import Callable, Iterator, Mapping
from typing import IO, Any, NamedTuple

import requests
from requests.adapters import HTTPAdapter
from urllib3.fields import RequestField
from urllib3.filepost import choose_boundary

from timecapsule.telegram.errors import Cause, Refused, Unavailable, UploadFailed, error_for

_CONNECT_SECONDS, _CALL_SECONDS, _DOWNLOAD_SECONDS = 4, 10, 30
_IDLE_SECONDS = 60

# An upload has time to send its body, in proportion to its size. The last block may begin just within that
# time and then stall, and Telegram answers only once it has stored the file.
_SHORTEST_BODY_SECONDS, _LONGEST_BODY_SECONDS, _STALL_SECONDS, _STORING_SECONDS = 10, 65, 10, 50
LONGEST_UPLOAD_SECONDS = _LONGEST_BODY_SECONDS + _STALL_SECONDS + _STORING_SECONDS
_SLOWEST_BYTES_A_SECOND = 250_000
_BLOCK_BYTES = 2**18


class Upload(NamedTuple):
    name: str
    data: bytes | IO[bytes]  # A file is sent from its start.


Call = Callable[[str, Mapping[str, Any]], Any]


class _Form:
    """A multipart body that is sent in blocks, straight from the files' own bytes, until its time is up."""

    def __init__(self, parameters: Mapping[str, Any]) -> None:
        boundary = choose_boundary()
        self.content_type = f"multipart/form-data; boundary={boundary}"
        sections: list[bytes | IO[bytes]] = []
        for name, value in parameters.items():
            if isinstance(value, Upload):
                file_name, data = value
            else:
                file_name, data = None, (value if isinstance(value, str) else json.dumps(value)).encode()
            field = RequestField(name, b"", file_name)
            field.make_multipart()
            sections += [f"--{boundary}\r\n{field.render_headers()}".encode(), data, b"\r\n"]
        sections.append(f"--{boundary}--\r\n".encode())
        self._sections = [io.BytesIO(each) if isinstance(each, bytes) else each for each in sections]
        self._length = sum(section.seek(0, io.SEEK_END) for section in self._sections)
        seconds = min(_SHORTEST_BODY_SECONDS + len(self) / _SLOWEST_BYTES_A_SECOND, _LONGEST_BODY_SECONDS)
        self._deadline = time.monotonic() + seconds

    def __len__(self) -> int:
        return self._length

    def __iter__(self) -> Iterator[bytes]:
        for section in self._sections:
            section.seek(0)
            while block := section.read(_BLOCK_BYTES):
                if time.monotonic() > self._deadline:
                    raise TimeoutError
                yield block


class BotApi:
    def __init__(self, url: str, token: Callable[[], str]) -> None:
        self._url, self._token = url.rstrip("/"), token
        self._usernames: dict[str, str] = {}
        self._session = _session_for(self._url)
        self._used_at = time.time()

    def call(self, method: str, parameters: Mapping[str, Any]) -> Any:
        """Returns the result or raises a TelegramError. It never retries: a send is not idempotent."""
        url = f"{self._url}/bot{self._token()}/{method}"
        if not any(isinstance(value, Upload) for value in parameters.values()):
            return _result(self._request("POST", url, (_CONNECT_SECONDS, _CALL_SECONDS), json=parameters))
        form = _Form(parameters)
        body = form if len(form) > _BLOCK_BYTES else b"".join(form)
        # The time-out for connecting also applies to sending each block.
        timeout, headers = (_STALL_SECONDS, _STORING_SECONDS), {"Content-Type": form.content_type}
        try:
            return _result(self._request("POST", url, timeout, data=body, headers=headers))
        except Unavailable as failure:
            raise UploadFailed(*failure.args) from None

    def username(self) -> str:
        token = self._token()
        if token not in self._usernames:
            self._usernames = {token: str(self.call("getMe", {})["username"])}
        return self._usernames[token]

    def start_link(self, code: str) -> str:
        return f"https://t.me/{self.username()}?start={code}"

    def download(self, file_id: str) -> bytes:
        """Raises Refused only for a file that can never be fetched."""
        try:
            file = self.call("getFile", {"file_id": file_id})
        except Refused as refusal:
            if refusal.cause in (Cause.TOO_BIG, Cause.INVALID_FILE_ID):
                raise
            raise Unavailable(400) from None  # getFile reports a failure behind it as a bad request.
        if not file.get("file_path"):
            raise Unavailable("no file_path")
        url = f"{self._url}/file/bot{self._token()}/{file['file_path']}"
        response = self._request("GET", url, (_CONNECT_SECONDS, _DOWNLOAD_SECONDS))
        # A short file must never be sealed in place of the real one, which is then deleted.
        if response.status_code != 200 or len(response.content) < file.get("file_size", 0):
            raise Unavailable(response.status_code)
        return response.content

    def _request(self, verb: str, url: str, timeout: tuple[int, int], **body: Any) -> requests.Response:
        # A connection can die unnoticed while Lambda is frozen, and a send on it would look lost.
        if time.time() - self._used_at > _IDLE_SECONDS:
            self._session.close()
        self._used_at = time.time()
        try:
            return self._session.request(verb, url, timeout=timeout, allow_redirects=False, **body)
        except requests.RequestException as error:
            failure = Unavailable(type(error).__name__)
        raise failure  # Outside the handler, so that the original and its URL are not chained to it.


def _session_for(url: str) -> requests.Session:
    """Reads the proxy and certificate settings once, where requests would search for them at every call."""
    session = requests.Session()
    session.mount(url, HTTPAdapter(pool_maxsize=32))
    settings = session.merge_environment_settings(url, proxies={}, stream=None, verify=None, cert=None)
    session.proxies, session.verify, session.trust_env = settings["proxies"], settings["verify"], False
    return session


def _result(response: requests.Response) -> Any:
    try:
        body = json.loads(response.content)
        if body["ok"]:
            return body["result"]
    except (ValueError, KeyError, TypeError):
        raise Unavailable(response.status_code) from None  # A proxy's page, whatever its status.
    raise error_for(response.status_code, body)
