"""What both rehearsals need of a stack that SAM has deployed into the local AWS."""

import json
import sys
from contextlib import AbstractContextManager
from urllib.parse import urlsplit

import requests

from scripts.sam import ROOT
from timecapsule_cli.harness.cloud import Cloud, local_cloud
from timecapsule_cli.harness.stack import WEBHOOK_SECRET, Json, Stack
from timecapsule_cli.harness.telegram.api import BotApi


def check(passed: bool, claim: str, evidence: object) -> None:
    if not passed:
        sys.exit(f"FAILED  {claim}\n{evidence}")
    print(f"ok  {claim}", flush=True)


def cloud_for_sam() -> AbstractContextManager[Cloud]:
    # ministack runs functions on its own Python, which must be Lambda's.
    return local_cloud(str(ROOT / ".venv-ministack/bin/python"))


def sam_variables(cloud: Cloud) -> dict[str, str]:
    return {"AWS_ENDPOINT_URL": cloud.url, "SAM_CLI_POLL_DELAY": "0.5"}


class Deployed(Stack):
    def connect(self, telegram: BotApi) -> None:
        """Leaves the five secrets and a registered webhook, which is all that the functions need."""
        # The policy demands TLS, which the emulator does not speak.
        self.cloud.client("s3").delete_bucket_policy(Bucket=self.bucket)
        self.reset_secrets()
        telegram.call("setWebhook", url=self.webhook_url, secret_token=WEBHOOK_SECRET)

    def post(self, update: Json, secret: str = WEBHOOK_SECRET) -> int:
        # The local AWS tells Function URLs apart by host name.
        headers = {"Host": urlsplit(self.webhook_url).netloc, "X-Telegram-Bot-Api-Secret-Token": secret}
        return requests.post(self.cloud.url, json=update, headers=headers, timeout=60).status_code

    def run(self) -> Json:
        reply = self.cloud.client("lambda").invoke(FunctionName=self.ids["DeliveryFunction"], Payload=b"{}")
        result: Json = json.load(reply["Payload"])
        return result
