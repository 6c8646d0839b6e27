"""An operator's first deployment, from `sam validate` to a delivered letter, with no account."""

import json
import sys
import time
from datetime import timedelta
from urllib.parse import urlsplit

import requests

from scripts.invoke import play, seeded
from scripts.runtime import invoke_in_emulator
from scripts.sam import ROOT, sam
from timecapsule_cli.harness.clock import movable_clock, real_now
from timecapsule_cli.harness.cloud import Cloud, local_cloud
from timecapsule_cli.harness.person import Person
from timecapsule_cli.harness.stack import INVITE_CODE, WEBHOOK_SECRET, Json, Stack
from timecapsule_cli.harness.telegram.api import BotApi
from timecapsule_cli.harness.telegram.server import serve

# What the bot must say to each saved event.
EXPECTED = {
    "interview_answer.json": "What are you most afraid of?",
    "letter.json": "Sealed. This returns to you on",
    "list.json": "3 sealed letters",
    "scheduled.json": '"did this arrive?"',
}


def check(passed: bool, claim: str, evidence: object) -> None:
    if not passed:
        sys.exit(f"FAILED  {claim}\n{evidence}")
    print(f"ok  {claim}", flush=True)


def deploy_with_sam(cloud: Cloud, telegram_url: str) -> Stack:
    sam(
        *("deploy", "--stack-name", "timecapsule", "--no-confirm-changeset", "--no-progressbar"),
        *("--parameter-overrides", f"LocalEndpoint={cloud.url}", f"TelegramApiUrl={telegram_url}"),
        variables={"AWS_ENDPOINT_URL": cloud.url, "SAM_CLI_POLL_DELAY": "0.5"},
    )
    stack = Stack(cloud, "timecapsule")
    # The policy demands TLS, which the emulator does not speak.
    cloud.client("s3").delete_bucket_policy(Bucket=stack.bucket)
    stack.reset_secrets()
    return stack


def seal_and_deliver(stack: Stack, telegram: BotApi) -> None:
    def post(update: Json, secret: str = WEBHOOK_SECRET) -> int:
        # The local AWS tells Function URLs apart by host name.
        headers = {"Host": urlsplit(stack.webhook_url).netloc, "X-Telegram-Bot-Api-Secret-Token": secret}
        return requests.post(stack.cloud.url, json=update, headers=headers, timeout=60).status_code

    def run() -> Json:
        reply = stack.cloud.client("lambda").invoke(FunctionName=stack.ids["DeliveryFunction"], Payload=b"{}")
        result: Json = json.load(reply["Payload"])
        return result

    telegram.call("setWebhook", url=stack.webhook_url, secret_token=WEBHOOK_SECRET)
    person = Person(telegram, post, 7_000_000_001, "Writer")
    status = post({"update_id": 1}, secret="wrong")
    check(status in (401, 403), "the deployed webhook refuses a wrong secret", status)
    result = run()
    check(result.get("status") in ("HEARTBEAT_OK", "BUSY"), "a run with nothing due succeeds", result)

    # The deployed functions keep real time, so the letter is dated to fall due in a moment.
    with movable_clock(real_now() - timedelta(seconds=290), ticking=False):
        person.say(f"/start {INVITE_CODE}")
        replies = person.attach("photo", b"a picture", "capsule: a first letter | deliver in 5 minutes")
    check(
        "Sealed." in replies.text and person.last.deleted,
        "it seals a letter and deletes it from the chat",
        replies,
    )
    stored = repr(stack.items()) + repr(stack.objects())
    check("a first letter" not in stored and "a picture" not in stored, "nothing stored is readable", stored)

    telegram.files.expire()  # The photo must then come from the bucket.
    deadline = time.monotonic() + 60
    # The stack's own five-minute rule is live, and may be the one to deliver.
    while "a first letter" not in person.chat.text and time.monotonic() < deadline:
        result = run()
        time.sleep(1)
    run()
    photos = [message.file.data for message in person.received if message.file]
    arrived = person.chat.text.count("a first letter") == 1 and photos == [b"a picture"]
    check(arrived, "the deployed delivery function returns it once, with its photo", (result, person.chat))


def replay_events(cloud: Cloud) -> None:
    with seeded(cloud, "events") as (stack, person):
        for path in sorted((ROOT / "events").glob("*.json")):
            outcome = play(path, stack, person, invoke_in_emulator)
            claim = f"the built {outcome.function} handles events/{path.name} under the runtime emulator"
            check(EXPECTED[path.name] in outcome.replies.text, claim, outcome)


def main() -> None:
    sam("validate", "--lint")
    sam("build")
    telegram = BotApi()
    # ministack runs functions on its own Python, which must be Lambda's.
    with local_cloud(str(ROOT / ".venv-ministack/bin/python")) as cloud, serve(telegram) as telegram_url:
        seal_and_deliver(deploy_with_sam(cloud, telegram_url), telegram)
        replay_events(cloud)


if __name__ == "__main__":
    main()
