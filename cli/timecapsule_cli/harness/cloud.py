"""A local AWS: ministack on loopback, by default with IAM enforced."""

import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from typing import Any
from unittest import mock

import boto3
import botocore.loaders
from botocore.config import Config

from timecapsule_cli.harness.clock import real_now
from timecapsule_cli.harness.environment import LOCAL, locally
from timecapsule_cli.harness.tether import free_ports, tethered

# Marks the harness's own requests, which are neither counted nor failed.
OWN_AGENT = "timecapsule-harness"
OWN_SERVER = ("-m", "ministack")  # What Python is given to start ministack.


class Cloud:
    def __init__(self, url: str) -> None:
        self.url = url
        self._session = boto3.Session()
        self._clients: dict[str, Any] = {}

    def client(self, service: Any) -> Any:
        """A client with the account owner's rights."""
        if service not in self._clients:
            config = Config(user_agent_extra=OWN_AGENT, read_timeout=300)
            self._clients[service] = self._session.client(service, endpoint_url=self.url, config=config)
        return self._clients[service]


@contextmanager
def local_cloud(
    python: str = sys.executable, *, enforce_iam: bool = True, server: Sequence[str] = OWN_SERVER
) -> Iterator[Cloud]:
    """Starts ministack, and points this process's AWS settings at it until the block ends."""
    (port,) = free_ports(1)
    url = f"http://127.0.0.1:{port}"
    settings = LOCAL | {
        "PATH": os.environ.get("PATH", os.defpath),
        "AWS_ENDPOINT_URL": url,
        "AUTH": "true" if enforce_iam else "false",
        "LOG_LEVEL": "WARNING",
        # Left to itself it binds every interface, opens more listeners and reaps Docker containers.
        "BIND_HOST": "127.0.0.1",
        "GATEWAY_PORT": str(port),
        "SFTP_ENABLED": "0",
        "IOT_MTLS_ENABLED": "0",
        "LAMBDA_EXECUTOR": "local",
        "DOCKER_HOST": "unix:///nonexistent.sock",
    }
    settings |= {name: os.environ[name] for name in ("LD_LIBRARY_PATH",) if name in os.environ}
    with (
        tethered([python, *server], env=settings, port=port),
        locally({"AWS_ENDPOINT_URL": url}),
        # ministack refuses a signature dated by the moved clock. With awscrt, botocore has two signers.
        mock.patch("botocore.auth.get_current_datetime", lambda: real_now().replace(tzinfo=None)),
        mock.patch("botocore.crt.auth.get_current_datetime", lambda remove_tzinfo: real_now()),
        # Each session would parse the service models again, which is most of a cold start.
        mock.patch("botocore.session.create_loader", cache(botocore.loaders.create_loader)),
    ):
        yield Cloud(url)
