"""The local AWS enforces the template's roles, and its calls can be failed on cue."""

import boto3
import pytest
from botocore.config import Config
from botocore.exceptions import ClientError

from tests.network import loopback_only
from timecapsule_cli.harness.environment import locally
from timecapsule_cli.harness.outgoing import Crash

ITEM = {"pk": {"S": "a"}, "sk": {"S": "b"}}


@pytest.fixture
def stack(_open_stack):
    _open_stack.empty()
    _open_stack.reset_secrets()
    return _open_stack


def client(stack, function, service):
    with locally(stack.environment(function)):
        return boto3.Session().client(service, config=Config(retries={"total_max_attempts": 2}))


def test_only_the_delivery_role_reads_the_private_key(stack, clock):
    request = {"Name": f"/{stack.name}/seal-private-key", "WithDecryption": True}
    assert client(stack, "DeliveryFunction", "ssm").get_parameter(**request)["Parameter"]["Value"] == str(
        stack.key
    )
    with pytest.raises(ClientError, match="AccessDenied"):
        client(stack, "WebhookFunction", "ssm").get_parameter(**request)


def test_a_write_whose_reply_is_lost_is_sent_again_by_the_sdk(stack, outgoing):
    table = client(stack, "WebhookFunction", "dynamodb")
    outgoing.fail("lost reply", to="dynamodb.PutItem")
    with pytest.raises(ClientError, match="ConditionalCheckFailed"):
        table.put_item(TableName=stack.table, Item=ITEM, ConditionExpression="attribute_not_exists(pk)")
    assert stack.items() == [ITEM]
    assert outgoing.count() == 2


@pytest.mark.parametrize(("fault", "code"), [("error", "InternalServerError"), ("throttle", "Throttling")])
def test_a_refused_write_has_no_effect(stack, outgoing, fault, code):
    outgoing.fail(fault, times=None)
    with pytest.raises(ClientError, match=code):
        client(stack, "WebhookFunction", "dynamodb").put_item(TableName=stack.table, Item=ITEM)
    assert stack.items() == []


def test_a_crashed_function_makes_no_further_call(stack, outgoing):
    table = client(stack, "WebhookFunction", "dynamodb")
    outgoing.fail("crash", at=2)
    table.put_item(TableName=stack.table, Item=ITEM)
    for _ in range(2):
        with pytest.raises(Crash):
            table.delete_item(TableName=stack.table, Key=ITEM)
    assert stack.items() == [ITEM]


def test_the_network_guard_passes_loopback_only():
    passed, strays = [], []
    pretend_to_connect = loopback_only(passed.append, 0, strays)
    pretend_to_connect(("127.0.0.1", 80))
    with pytest.raises(ConnectionRefusedError):
        pretend_to_connect(("example.invalid", 443))
    assert (passed, strays) == ([("127.0.0.1", 80)], [("example.invalid", 443)])
