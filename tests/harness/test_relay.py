"""Both halves of the relay that leads from a container to loopback, with no container between them."""

import tempfile
from urllib.parse import urlsplit

import requests

from scripts.relay import relay


def test_a_request_crosses_the_unix_socket_and_is_answered(telegram, telegram_url):
    with (
        tempfile.TemporaryDirectory() as folder,  # Shorter than tmp_path, as a socket's path must be.
        relay(f"{folder}/socket", ("127.0.0.1", urlsplit(telegram_url).port)),
        relay(("127.0.0.1", 0), f"{folder}/socket") as entrance,
    ):
        reply = requests.post(
            f"http://127.0.0.1:{entrance.getsockname()[1]}/bot{telegram.token}/getMe", timeout=30
        )
    assert reply.json()["result"] == telegram.me | telegram.profile.settings
