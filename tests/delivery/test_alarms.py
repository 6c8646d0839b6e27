"""Each condition emits the very metric, namespace and dimensions that its alarm watches."""

import pyrage
import pytest

from tests.steps import JUNE, delivered, overwrite, seal, stored
from timecapsule_cli.harness.sources import read_template
from timecapsule_cli.harness.telegram.refusals import server_error


def fed(bot):
    """The alarms whose threshold a data point has reached since the last look."""
    metrics = [((m.namespace, m.name, *m.dimensions.items()), m.value) for m in bot.output.metrics()]
    bot.output.seek(0)
    bot.output.truncate()
    references = {"AWS::StackName": bot.stack.name, **bot.stack.ids}
    alarms = {
        name: resource["Properties"]
        for name, resource in read_template()["Resources"].items()
        if resource["Type"] == "AWS::CloudWatch::Alarm"
    }
    return {
        name
        for name, alarm in alarms.items()
        for dimensions in [[(d["Name"], references[d["Value"]["Ref"]]) for d in alarm["Dimensions"]]]
        for metric, value in metrics
        if metric == (alarm["Namespace"], alarm["MetricName"], *dimensions) and value >= alarm["Threshold"]
    }


def test_a_healthy_stack_only_keeps_the_silence_alarm_quiet(bot, person):
    bot.run()
    assert fed(bot) == {"SilenceAlarm"}
    seal(person, "x")
    bot.run_until("2027-07-01")
    assert fed(bot) == {"SilenceAlarm"}


def test_a_run_that_cannot_reach_storage_fails_and_leaves_silence(bot):
    bot.outgoing.fail("error", to="dynamodb", times=None)
    with pytest.raises(Exception, match="InternalServerError"):
        bot.run()
    assert fed(bot) == set()


def test_a_capsule_a_day_overdue(bot, person):
    seal(person, "x")
    bot.telegram.refuse("send", server_error(), times=None)
    bot.run(JUNE)
    bot.run("2027-06-26 19:00")
    assert "OverdueAlarm" not in fed(bot)
    bot.run("2027-06-26 20:00")
    assert "OverdueAlarm" in fed(bot)


def test_an_absence_is_not_overdue(bot, person):
    seal(person, "x")
    person.say("/away until 1 August")
    bot.telegram.refuse("send", server_error())
    bot.run_until("2027-08-02")
    assert fed(bot) == {"SilenceAlarm"}


def test_an_unreadable_item(bot, person):
    seal(person, "x")
    overwrite(bot, stored(bot, "HEAD#CAPSULE")[0], status={"S": "?"})
    bot.run(JUNE)
    assert "FaultAlarm" in fed(bot)


def test_a_webhook_that_cannot_store(bot, person):
    bot.outgoing.fail("error", to="dynamodb", times=None)
    person.say("hello")
    assert fed(bot) == {"WebhookRetryAlarm"}


def new_keys(bot, *halves):
    key = pyrage.x25519.Identity.generate()
    for half in halves:
        bot.stack.set_secret(f"seal-{half}-key", str(key if half == "private" else key.to_public()))
    return key


@pytest.mark.parametrize(
    ("damage", "problem"),
    [
        (lambda bot: new_keys(bot, "public"), "does not match"),
        (lambda bot: new_keys(bot, "public", "private"), "sealed to a missing key"),
        (lambda bot: bot.stack.set_secret("seal-private-key", None), "does not match"),
        (lambda bot: bot.stack.set_secret("seal-private-key", "nonsense"), "does not match"),
        (lambda bot: bot.stack.set_secret("table-name", "another"), "not the one"),
        (lambda bot: bot.stack.set_secret("bot-token", "1:revoked"), "refuses the bot token"),
        (lambda bot: bot.telegram.call("setWebhook", url="https://example.org/"), "not sending updates"),
    ],
)
def test_a_failed_self_check_is_raised_on_every_run_years_before_it_matters(bot, person, damage, problem):
    seal(person, "x", "in 10 years")
    bot.run("2026-12-25 12:05")
    damage(bot)
    for at in ("2026-12-26 00:00", "2026-12-26 00:05"):
        fed(bot)
        assert problem in " ".join(bot.run(at)["problems"]) and "SelfCheckAlarm" in fed(bot)


def test_a_recovered_key_works_beside_a_newer_one(bot, person):
    seal(person, "old")
    bot.run()
    newer = new_keys(bot, "public", "private")
    bot.advance(minutes=5)
    seal(person, "new")
    assert bot.run()["problems"]
    bot.stack.set_secret("seal-private-key", f"{newer}\n{bot.stack.key}")
    assert "problems" not in bot.run("2026-12-25 12:10")
    assert len(delivered(bot, person, JUNE)) == 2
