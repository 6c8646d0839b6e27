"""What `setup` adds to a deployment: a protected table, an alarm address and settings that last."""

import json
import tomllib
from pathlib import Path

import pytest

from tests.operator.commands import timecapsule
from timecapsule_cli.harness.sources import project_root


def policy(bot):
    reply = bot.stack.cloud.client("cloudformation").get_stack_policy(StackName=bot.stack.name)
    return json.loads(reply["StackPolicyBody"])["Statement"]


def addresses(bot):
    reply = bot.stack.cloud.client("sns").list_subscriptions_by_topic(TopicArn=bot.stack.ids["AlarmTopic"])
    return [subscription["Endpoint"] for subscription in reply["Subscriptions"]]


def test_one_deployment_and_setup_protect_the_table_and_bucket(deploy):
    bot = deploy()
    timecapsule("setup", on=bot).succeeded()
    allow, deny = policy(bot)
    assert (allow["Effect"], allow["Action"], allow["Resource"]) == ("Allow", "Update:*", "*")
    assert (deny["Effect"], deny["Action"]) == ("Deny", ["Update:Replace", "Update:Delete"])
    assert deny["Resource"] == ["LogicalResourceId/Table", "LogicalResourceId/Bucket"]
    assert "ok     Protection" in timecapsule("doctor", on=bot)
    bot.stack.cloud.client("dynamodb").update_table(
        TableName=bot.stack.table, DeletionProtectionEnabled=False
    )
    assert "--deletion-protection-enabled" in timecapsule("doctor", on=bot)


def test_a_stack_with_the_old_default_is_told_and_keeps_its_own_policy(deploy):
    bot = deploy(DeletionProtection="false")
    own = {"Effect": "Allow", "Action": "Update:Modify", "Principal": "*", "Resource": "*"}
    bot.stack.cloud.client("cloudformation").set_stack_policy(
        StackName=bot.stack.name, StackPolicyBody=json.dumps({"Statement": [own]})
    )
    for _ in range(2):
        assert "--parameter-overrides DeletionProtection=true" in timecapsule("setup", on=bot).succeeded()
    assert policy(bot)[:-1] == [own]
    assert "FAULT  Protection: The table can be deleted" in timecapsule("doctor", on=bot)


def test_an_alarm_address_is_asked_for_until_one_is_subscribed(deploy, at_a_terminal):
    bot = deploy()
    assert "Alarms go to nobody" in timecapsule("setup", on=bot).succeeded()
    assert "FAULT  Alarms: Alarms go to nobody" in timecapsule("doctor", on=bot)
    asked = timecapsule("setup", on=bot, yes=False, typed="\nme at home\n me@example.org\n").succeeded()
    assert "not one mail address" in asked and addresses(bot) == ["me@example.org"]
    assert "alarms" not in timecapsule("setup", on=bot, yes=False, typed="\n").succeeded()
    timecapsule("setup", "--alarm-email", "nobody", on=bot).failed("not one mail address")
    timecapsule("setup", "--alarm-email", "heir@example.org", on=bot).succeeded()
    assert addresses(bot) == ["me@example.org", "heir@example.org"]
    assert "ok     Alarms" in timecapsule("doctor", on=bot)


def test_an_address_that_aws_has_dropped_is_subscribed_again(deploy):
    bot = deploy(AlarmEmail="me@example.org")
    bot.stack.cloud.client("sns").unsubscribe(SubscriptionArn=bot.stack.ids["AlarmSubscription"])
    timecapsule("setup", on=bot).succeeded()
    assert addresses(bot) == ["me@example.org"]


@pytest.mark.parametrize("saved", ["", 'parameter_overrides = "DeletionProtection=\\"false\\""\n'])
def test_the_live_settings_replace_those_saved_and_nothing_else_changes(bot, saved):
    released = (project_root() / "samconfig.toml").read_text()
    other = '\n[other.deploy.parameters]\nparameter_overrides = "Access=invite"\n'
    file = Path("samconfig.toml")
    file.write_text(released + saved + other)
    timecapsule("setup").succeeded()
    now_saved = tomllib.loads(file.read_text())["default"]["deploy"]["parameters"]["parameter_overrides"]
    assert 'Access="open"' in now_saved and 'DeletionProtection="true"' in now_saved
    assert [line for line in file.read_text().splitlines() if "Home" not in line] == (
        released + other
    ).splitlines()


def test_a_samconfig_of_another_stack_or_shape_is_left_alone(bot):
    file = Path("samconfig.toml")
    for name, overrides in [("another", '"Access=invite"'), (bot.stack.name, '[\n"Access=invite",\n]')]:
        text = f'[default.deploy.parameters]\nstack_name = "{name}"\nparameter_overrides = {overrides}\n'
        file.write_text(text)
        done = timecapsule("setup", on=bot).succeeded()
        assert file.read_text() == text
        assert ("could not be saved" in done) == (name == bot.stack.name)
