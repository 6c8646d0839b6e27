"""The files that `aws login` leaves are enough for the commands. Nothing here asks AWS's sign-in service."""

import base64
import hashlib
import json
from pathlib import Path

import pytest
from botocore.awsrequest import AWSResponse
from botocore.endpoint import Endpoint

from tests.operator.commands import timecapsule

SESSION = "arn:aws:iam::000000000000:user/operator"
CACHE = Path("cache", f"{hashlib.sha256(SESSION.encode()).hexdigest()}.json")
KEYS = {"accessKeyId": "test", "secretAccessKey": "test", "sessionToken": ""}
# A P-256 private key whose value is 1, so that its public half is the curve's generator.
SIGNING_KEY = bytes.fromhex(
    f"30770201010420{1:064x}a00a06082a8648ce3d030107a14403420004"
    "6b17d1f2e12c4247f8bce6e563a440f277037d812deb33a0f4a13945d898c296"
    "4fe342e2fe1a7f9b8ee7eb4a7c0f9e162bce33576b315ececbb6406837bf51f5"
)
SIGNED_IN = {
    "AWS_ACCESS_KEY_ID": None,
    "AWS_SECRET_ACCESS_KEY": None,
    "AWS_CONFIG_FILE": "config",
    "AWS_LOGIN_CACHE_DIRECTORY": "cache",
}


@pytest.fixture
def _shared_clients():
    """These tests change the credentials, so each command connects for itself."""


def sign_in(*, until):
    Path("config").write_text(f"[default]\nlogin_session = {SESSION}\n")
    CACHE.parent.mkdir()
    token = {
        "accessToken": KEYS | {"accountId": "000000000000", "expiresAt": until},
        "refreshToken": "first",
        "clientId": "arn:aws:signin:::devtools/same-device",
        "dpopKey": base64.b64encode(SIGNING_KEY).decode(),
    }
    CACHE.write_text(json.dumps(token))


def answer_renewals(monkeypatch, status, answer):
    """Gives the list of the requests to renew, which are answered here and never sent."""
    renewals, send = [], Endpoint.make_request

    def make_request(endpoint, operation, request):
        if operation.name != "CreateOAuth2Token":
            return send(endpoint, operation, request)
        renewals.append(request)
        return AWSResponse("", status, {}, None), answer

    monkeypatch.setattr(Endpoint, "make_request", make_request)
    return renewals


def test_a_fresh_session_is_used(bot):
    sign_in(until="2026-12-25T13:00:00Z")
    timecapsule("backup", "all", on=bot, **SIGNED_IN).succeeded()


def test_credentials_that_have_run_out_are_renewed_with_a_signed_request(bot, monkeypatch):
    sign_in(until="2026-12-25T11:00:00Z")
    renewed = {"tokenOutput": {"accessToken": KEYS, "expiresIn": 3600, "refreshToken": "second"}}
    renewals = answer_renewals(monkeypatch, 200, renewed)
    timecapsule("backup", "all", on=bot, **SIGNED_IN).succeeded()
    assert "DPoP" in renewals[0]["headers"]
    assert json.loads(CACHE.read_text())["refreshToken"] == "second"


def test_a_session_that_has_ended_says_to_sign_in_again(bot, monkeypatch):
    sign_in(until="2026-12-25T11:00:00Z")
    answer_renewals(monkeypatch, 403, {"Error": {"Code": "AccessDeniedException"}, "error": "TOKEN_EXPIRED"})
    assert "session has expired" in timecapsule("doctor", on=bot, **SIGNED_IN).failed("aws login")


def test_without_awscrt_the_missing_package_is_named(bot, monkeypatch):
    sign_in(until="2026-12-25T13:00:00Z")
    monkeypatch.setattr("botocore.credentials.EC", None)
    timecapsule("doctor", on=bot, **SIGNED_IN).failed("boto3[crt]")
