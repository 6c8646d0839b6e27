"""AWS clients, and their errors named for the decision they force."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import boto3
from botocore.config import Config
from botocore.exceptions import BotoCoreError, ClientError, ParamValidationError

# The defaults would let one stalled call outlast the function.
_CONFIG = Config(
    connect_timeout=2,
    read_timeout=5,
    retries={"mode": "standard", "total_max_attempts": 3},
    max_pool_connections=32,
    tcp_keepalive=True,
    user_agent="timecapsule",  # The default is put together twice for each call.
    parameter_validation=False,  # AWS checks each request itself, and this would walk every item again.
)
_RACES = {
    *("ConditionalCheckFailedException", "TransactionConflictException"),  # From a single write.
    *("ConditionalCheckFailed", "TransactionConflict"),  # Why a transaction was cancelled.
}
_BUGS = {"ValidationException", "ValidationError"}


class StorageDown(Exception):
    """Trying again may help. A write may or may not have happened."""


class Conflict(Exception):
    """Someone else wrote first, and nothing was written. Read again and decide again."""


class Aws:
    """Makes each client when it is first needed: most updates never touch S3."""

    def __init__(self, session: boto3.Session) -> None:
        self._session = session
        self._clients: dict[str, Any] = {}
        self._lock = threading.Lock()  # A session is not thread-safe; its clients are.

    def client(self, service: str) -> Any:
        with self._lock:
            if service not in self._clients:
                self._clients[service] = self._session.client(service, config=_CONFIG)  # type: ignore[call-overload]
            return self._clients[service]


@contextmanager
def named_errors() -> Iterator[None]:
    try:
        yield
    except ClientError as error:
        code = error.response.get("Error", {}).get("Code", "")
        reasons: Any = error.response.get("CancellationReasons", [])
        codes = {code, *(reason.get("Code") for reason in reasons)}
        if codes & _RACES:
            raise Conflict from None
        if codes & _BUGS:
            raise
        raise StorageDown(code) from None
    except ParamValidationError:  # S3 checks a bucket's name whatever the setting.
        raise
    except BotoCoreError as error:
        raise StorageDown(type(error).__name__) from None
