"""Environment variables under which nothing can reach a real AWS account."""

import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from unittest import mock

REGION = "us-east-1"
LOCAL = {
    "AWS_ACCESS_KEY_ID": "test",
    "AWS_SECRET_ACCESS_KEY": "test",
    "AWS_DEFAULT_REGION": REGION,
    "AWS_REGION": REGION,
    "AWS_CONFIG_FILE": os.devnull,
    "AWS_SHARED_CREDENTIALS_FILE": os.devnull,
    "BOTO_CONFIG": os.devnull,
    "AWS_EC2_METADATA_DISABLED": "true",
    "SAM_CLI_TELEMETRY": "0",
}


def local_environment(variables: Mapping[str, str]) -> dict[str, str]:
    """This process's variables without the caller's AWS settings, and with `variables` on top."""
    kept = {name: value for name, value in os.environ.items() if not name.startswith(("AWS_", "POWERTOOLS_"))}
    direct = ",".join(filter(None, ["127.0.0.1,localhost", kept.get("no_proxy") or kept.get("NO_PROXY")]))
    return {**kept, **LOCAL, "NO_PROXY": direct, "no_proxy": direct, **variables}


@contextmanager
def locally(variables: Mapping[str, str]) -> Iterator[None]:
    with mock.patch.dict(os.environ, local_environment(variables), clear=True):
        yield
