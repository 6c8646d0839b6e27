"""An operator's first deployment, from `sam validate` to a delivered letter, with no account."""

import json
import time
from datetime import timedelta

from scripts.deployed import Deployed, check, cloud_for_sam, sam_variables
from scripts.invoke import play, seeded
from scripts.local import VARIABLES_FILE, local_stack, only_one_running
from scripts.runtime import invoke_in_emulator, run_in_emulator
from scripts.sam import BUILD, EVENTS, LOCAL_INVOKE, run_beside_sam, sam
from timecapsule_cli.harness.clock import movable_clock, real_now
from timecapsule_cli.harness.cloud import Cloud
from timecapsule_cli.harness.person import Person
from timecapsule_cli.harness.stack import INVITE_CODE
from timecapsule_cli.harness.telegram.api import BotApi
from timecapsule_cli.harness.telegram.server import serve

MOST_MEGABYTES = 200  # Lambda allows 250.
# What the bot must say to each saved event.
EXPECTED = {
    "interview_answer.json": "What are you most afraid of?",
    "letter.json": "Sealed. This returns to you on",
    "list.json": "3 sealed letters",
    "scheduled.json": '"did this arrive?"',
}


def check_build() -> None:
    layer = BUILD / "CoreLayer"
    for function in ("WebhookFunction", "DeliveryFunction"):
        paths = (path for folder in (layer, BUILD / function) for path in folder.rglob("*") if path.is_file())
        megabytes = sum(path.stat().st_size for path in paths) / 2**20
        claim = f"{function} with its layer is under {MOST_MEGABYTES} MB unzipped ({megabytes:.0f} MB)"
        check(megabytes < MOST_MEGABYTES, claim, megabytes)


def deploy_with_sam(cloud: Cloud, telegram_url: str) -> Deployed:
    sam(
        *("deploy", "--stack-name", "timecapsule", "--no-confirm-changeset", "--no-progressbar"),
        *("--parameter-overrides", f"LocalEndpoint={cloud.url}", f"TelegramApiUrl={telegram_url}"),
        variables=sam_variables(cloud),
    )
    return Deployed(cloud, "timecapsule")


def seal_and_deliver(stack: Deployed, telegram: BotApi) -> None:
    stack.connect(telegram)
    person = Person(telegram, stack.post, 7_000_000_001, "Writer")
    status = stack.post({"update_id": 1}, secret="wrong")
    check(status in (401, 403), "the deployed webhook refuses a wrong secret", status)
    result = stack.run()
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
        result = stack.run()
        time.sleep(1)
    stack.run()
    photos = [message.file.data for message in person.received if message.file]
    arrived = person.chat.text.count("a first letter") == 1 and photos == [b"a picture"]
    check(arrived, "the deployed delivery function returns it once, with its photo", (result, person.chat))

    person.say("diary: Brought the spaniel home, eight weeks old.")
    replies = person.say("when did we get the dog?")
    check("the spaniel" in replies.text, "the deployed webhook recalls by meaning", replies)


def replay_events(cloud: Cloud) -> None:
    with seeded(cloud, "events") as (stack, person):
        for path in EVENTS:
            outcome = play(path, stack, person, invoke_in_emulator)
            claim = f"the built {outcome.function} handles events/{path.name} under the runtime emulator"
            check(EXPECTED[path.name] in outcome.replies.text, claim, outcome)


def invoke_as_sam_would() -> None:
    """A plain `sam local invoke` beside `make local`, with the runtime emulator in the container's place."""
    # Someone's own settings, which must not matter.
    shell = {"AWS_ACCESS_KEY_ID": "unknown", "AWS_DEFAULT_REGION": "eu-west-1", "TABLE_NAME": "another"}
    shell |= {"AWS_REGION": "eu-west-1", "DOCKER_HOST": "unix:///nonexistent.sock"}
    plain_command = ["python", "-P", "scripts/sam_without_docker.py", "local", "invoke"]
    with only_one_running():
        with local_stack(engine=None) as person:
            for path in EVENTS:
                function = "DeliveryFunction" if path.name == "scheduled.json" else "WebhookFunction"
                done = run_beside_sam([*plain_command, function, "-e", str(path)], shell)
                given = json.loads(done.stdout or "{}")
                claim = f"SAM gives {function} the network of `make local`"
                check(given.get("network") == LOCAL_INVOKE["docker_network"], claim, done)
                variables = given["variables"]
                configuration = {
                    "Handler": variables["AWS_LAMBDA_FUNCTION_HANDLER"],
                    "Timeout": int(variables["AWS_LAMBDA_FUNCTION_TIMEOUT"]),
                }
                person.unread()
                result = run_in_emulator(function, configuration, variables, given["event"])
                replies = person.unread()
                claim = f"with the variables that SAM resolves, it handles events/{path.name}"
                check(EXPECTED[path.name] in replies.text, claim, (result, replies))
        done = run_beside_sam([*plain_command, "WebhookFunction", "-e", "events/letter.json"], shell)
    refused = done.returncode != 0 and VARIABLES_FILE.name in done.stderr and not done.stdout
    check(refused, "without `make local`, SAM starts nothing and names what is missing", done)


def main() -> None:
    sam("validate", "--lint")
    sam("build")
    check_build()
    telegram = BotApi()
    with cloud_for_sam() as cloud, serve(telegram) as telegram_url:
        seal_and_deliver(deploy_with_sam(cloud, telegram_url), telegram)
        replay_events(cloud)
    invoke_as_sam_would()


if __name__ == "__main__":
    main()
