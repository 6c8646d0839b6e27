import re

import pyrage
import pytest
from botocore.client import BaseClient

from tests.operator.commands import items_of, put_item, seal, timecapsule
from timecapsule import VERSION
from timecapsule_cli.harness.telegram.refusals import Refusal


def set_recovery(bot, *, on):
    bot.stack.cloud.client("dynamodb").update_continuous_backups(
        TableName=bot.stack.table, PointInTimeRecoverySpecification={"PointInTimeRecoveryEnabled": on}
    )


def set_evening(bot, state):
    scheduler = bot.stack.cloud.client("scheduler")
    evening = scheduler.get_schedule(Name=bot.stack.ids["DeliveryFunctionEvening"])
    kept = {name: evening[name] for name in ("Name", "ScheduleExpression", "FlexibleTimeWindow", "Target")}
    scheduler.update_schedule(**kept, State=state)


def made_well(bot):
    set_recovery(bot, on=True)  # The template turns it on, and ministack drops that.
    *own_link, _invite = re.findall(r"start=(\S+)", timecapsule("setup", on=bot).succeeded().text)
    for code in own_link:  # There is one until the operator has become a keeper.
        bot.person().say(f"/start {code}")
    bot.run()
    return bot


@pytest.fixture
def well(bot):
    topic = bot.stack.ids["AlarmTopic"]
    sns = bot.stack.cloud.client("sns")
    subscription = sns.subscribe(TopicArn=topic, Protocol="sqs", Endpoint=topic.replace(":sns:", ":sqs:"))
    yield made_well(bot)
    sns.unsubscribe(SubscriptionArn=subscription["SubscriptionArn"])


def faults(bot):
    """Each fault, having checked that it comes with a fix and fails the command."""
    result = timecapsule("doctor", on=bot)
    found = re.findall(r"^FAULT +(.+)\n +Fix: .+", result.text, re.MULTILINE)
    assert len(found) == result.text.count("FAULT") and bool(found) == bool(result.code), result.text
    assert "could not be checked" not in result
    return found


def assert_faults(bot, *expected):
    found = faults(bot)
    assert len(found) == len(expected) and all(map(str.__contains__, found, expected)), found


def test_advice_is_no_fault_and_goes_once_it_is_followed(well):
    advised = timecapsule("doctor", on=well).succeeded()
    assert "No backup has been made" in advised
    timecapsule("backup", "all", on=well).succeeded()
    assert "Backups:" not in timecapsule("doctor", on=well).succeeded()
    well.run("2027-05-01")
    assert "last backup was made 4 months ago" in timecapsule("doctor", on=well).succeeded()


def test_another_version_on_the_stack_is_named(well):
    assert f"version {VERSION}" in timecapsule("--version", yes=False)
    assert "ok     Version" in timecapsule("doctor", on=well)
    [log] = items_of(well, "RUN")
    del log["release"]
    put_item(well, log)
    assert f"version 1.0.0, and this command is {VERSION}" in timecapsule("doctor", on=well).succeeded()


def test_a_stack_that_was_never_set_up(deploy):
    assert_faults(
        deploy(secrets=False, HomeTimezone="Mars/Olympus"),
        "Mars/Olympus",
        "could replace the table",
        "bot-token is missing",
        "webhook-secret is missing",
        "invite-code is missing",
        "private key is missing",
        "without a bot token",
        "Alarms go to nobody",
        "There is no keeper",
        "Point-in-time recovery is off",
        "No delivery run has finished yet",
    )


def test_secrets_keys_and_table(well):
    seal(well.person(), "sealed to the first key")
    well.stack.set_secret("table-name", "the-old-table")
    well.stack.set_secret("invite-code", "has a space")
    well.stack.set_secret("seal-private-key", str(pyrage.x25519.Identity.generate()))
    well.stack.set_secret("bot-token", "1000000001:revoked")
    assert_faults(
        well,
        "the-old-table",
        "invite-code is not",
        "key that is missing",
        "does not match",
        "refuses the bot",
    )


def test_webhook_faults_are_mended_by_setup(well, telegram):
    telegram.call("setWebhook", url="https://other.example/")
    assert_faults(well, "somewhere else")
    telegram.call("setWebhook", url=well.stack.webhook_url, allowed_updates=["message"])
    telegram.profile.webhook |= {
        "pending_update_count": 3,
        "last_error_date": int(well.now.timestamp()),
        "last_error_message": "Wrong response from the webhook: 401 Unauthorized",
    }
    assert_faults(well, "callback_query", "3 updates waiting")
    timecapsule("setup", on=well).succeeded()
    assert_faults(well)


def test_schedules_alarms_and_recovery_switched_off_and_then_deleted(deploy):
    well = made_well(deploy(AlarmEmail="operator@example.org"))
    assert_faults(well)
    client, ids = well.stack.cloud.client, well.stack.ids
    client("events").disable_rule(Name=ids["DeliveryFunctionTick"])
    set_evening(well, "DISABLED")
    client("sns").unsubscribe(SubscriptionArn=ids["AlarmSubscription"])
    client("cloudwatch").disable_alarm_actions(AlarmNames=[ids["SilenceAlarm"]])
    set_recovery(well, on=False)
    client("s3").put_bucket_versioning(
        Bucket=well.stack.bucket, VersioningConfiguration={"Status": "Suspended"}
    )
    well.advance(hours=1)
    assert_faults(
        well,
        "tick is off",
        "evening schedule is off",
        "operator@example.org is not subscribed",
        "is muted",
        "Point-in-time",
        "no old versions",
        "since 2026-12-25 12:00",
    )

    [target] = client("events").list_targets_by_rule(Rule=ids["DeliveryFunctionTick"])["Targets"]
    client("events").remove_targets(Rule=ids["DeliveryFunctionTick"], Ids=[target["Id"]])
    assert "starts nothing" in faults(well)[1]
    client("events").delete_rule(Name=ids["DeliveryFunctionTick"])
    client("scheduler").delete_schedule(Name=ids["DeliveryFunctionEvening"])
    client("cloudwatch").delete_alarms(AlarmNames=[ids["FaultAlarm"]])
    assert sum("has been deleted" in fault for fault in faults(well)) == 3
    deploy(secrets=False)  # Brings back the schedule, if stacks share its name.


def test_states_that_ministack_never_reports(well, monkeypatch):
    call = BaseClient._make_api_call

    def as_aws_might(client, operation, request):
        reply = call(client, operation, request)
        if operation == "DescribeStacks":
            reply["Stacks"][0]["StackStatus"] = "UPDATE_ROLLBACK_FAILED"
        if operation == "ListSubscriptionsByTopic":
            reply["Subscriptions"][0]["SubscriptionArn"] = "PendingConfirmation"
        return reply

    monkeypatch.setattr(BaseClient, "_make_api_call", as_aws_might)
    assert_faults(well, "UPDATE_ROLLBACK_FAILED", "not confirmed")


def test_overdue_is_a_fault_and_held_or_away_is_not(well):
    late, blocker, away = well.person(), well.person(), well.person()
    for person in (late, blocker, away):
        seal(person, "private words", "in 2 days")
    blocker.block()
    away.say("/away until 1 March 2027")
    [capsule] = [item for item in items_of(well, "HEAD#CAPSULE#") if str(late.id) in item["pk"]["S"]]
    put_item(well, capsule | {"sk": {"S": "HEAD#CAPSULE#future"}, "format": {"N": "99"}})
    down = Refusal(500, "Internal Server Error")
    well.telegram.refuse("sendMessage", down, times=None, when=lambda call: call["chat_id"] == late.id)
    well.run("2026-12-29 12:00")
    assert_faults(
        well, f"1 capsule overdue by more than a day: {capsule['id']['S']} of {late.id}", "newer release"
    )
    shown = timecapsule("doctor", on=well).text
    assert re.search(f"advice Capsules: 1 capsule held .*{blocker.id}", shown) and "private" not in shown


def test_a_check_that_cannot_run_does_not_stop_the_rest(well):
    well.outgoing.fail("error", to="telegram")
    result = timecapsule("doctor", on=well).failed("1 fault")
    assert "Webhook: This could not be checked" in result and "ok     Capsules" in result


def test_a_piece_that_would_not_open_is_found_years_early(well):
    well.person().say("capsule: quince | deliver in 10 years")
    assert_faults(well)
    [piece] = (item for item in well.items() if "B" in item.get("sealed", {}))
    damaged = piece | {"sealed": {"B": piece["sealed"]["B"][:-9]}}
    well.stack.cloud.client("dynamodb").put_item(TableName=well.stack.table, Item=damaged)
    assert_faults(well, "1 capsule would not open")
