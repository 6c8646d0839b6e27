"""The stack's parameters in SSM."""

import threading
import time
from enum import StrEnum

from timecapsule.storage.aws import Aws, StorageDown, named_errors

_CACHE_SECONDS = 240


class Secret(StrEnum):
    BOT_TOKEN = "bot-token"
    WEBHOOK_SECRET = "webhook-secret"
    INVITE_CODE = "invite-code"
    PUBLIC_KEY = "seal-public-key"
    PRIVATE_KEY = "seal-private-key"
    TABLE_NAME = "table-name"  # No secret, and optional: the table that set-up saw.


def parameter_name(stack: str, secret: Secret) -> str:
    return f"/{stack}/{secret}"


class Secrets:
    """Fetches each secret when it is first needed, and keeps it for a few minutes."""

    def __init__(self, aws: Aws, stack: str) -> None:
        self._aws, self._stack = aws, stack
        self._cache: dict[Secret, tuple[float, str]] = {}
        self._lock = threading.Lock()

    def find(self, secret: Secret) -> str | None:
        with self._lock:
            fetched_at, value = self._cache.get(secret, (0.0, ""))
            if 0 <= time.time() - fetched_at < _CACHE_SECONDS:
                return value
            client, name = self._aws.client("ssm"), parameter_name(self._stack, secret)
            with named_errors():
                try:
                    found = client.get_parameter(Name=name, WithDecryption=True)
                except client.exceptions.ParameterNotFound:
                    return None
            value = str(found["Parameter"]["Value"]).strip()
            self._cache[secret] = time.time(), value
            return value

    def get(self, secret: Secret) -> str:
        if (value := self.find(secret)) is None:
            raise StorageDown(f"{secret} is missing")
        return value

    def expire(self) -> None:
        self._cache.clear()
