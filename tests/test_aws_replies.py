"""Partial and failed replies that AWS gives and ministack never does."""

from types import SimpleNamespace
from unittest.mock import Mock

import pytest
from botocore.exceptions import ClientError

from timecapsule.storage.aws import Conflict, StorageDown
from timecapsule.storage.events import Events
from timecapsule.storage.table import Table

KEYS = [("person", f"item {number}") for number in range(20)]
MET_A_TRANSACTION = ClientError({"Error": {"Code": "TransactionConflictException"}}, "UpdateItem")


@pytest.fixture
def client(monkeypatch):
    monkeypatch.setattr("time.sleep", lambda seconds: None)
    return Mock()


@pytest.fixture
def aws(client):
    return SimpleNamespace(client=lambda service: client)


def reading(at_once):
    def read(RequestItems):
        keys = RequestItems["table"]["Keys"]
        rest = {"table": RequestItems["table"] | {"Keys": keys[at_once:]}} if keys[at_once:] else {}
        return {"Responses": {"table": keys[:at_once]}, "UnprocessedKeys": rest}

    return read


def test_a_read_goes_on_while_each_round_brings_something(aws, client):
    client.batch_get_item.side_effect = reading(1)
    assert list(Table(aws, "table").get(KEYS)) == KEYS


def test_a_read_whose_rounds_bring_nothing_fails(aws, client):
    client.batch_get_item.side_effect = reading(0)
    with pytest.raises(StorageDown, match="UnprocessedKeys"):
        Table(aws, "table").get(KEYS)


def test_a_write_goes_on_while_each_round_does_something(aws, client):
    done = []

    def write_one(RequestItems):
        first, *rest = RequestItems["table"]
        done.append(first["DeleteRequest"]["Key"]["sk"]["S"])
        return {"UnprocessedItems": {"table": rest} if rest else {}}

    client.batch_write_item.side_effect = write_one
    Table(aws, "table").write(delete=KEYS)
    assert done == [sk for _, sk in KEYS]


def test_a_single_write_that_meets_a_transaction_has_lost_a_race(aws, client):
    client.update_item.side_effect = MET_A_TRANSACTION
    with pytest.raises(Conflict):
        Table(aws, "table").update(KEYS[0], {"a": 1})


def test_a_batch_that_meets_a_transaction_is_sent_again(aws, client):
    client.batch_write_item.side_effect = [MET_A_TRANSACTION, {}]
    Table(aws, "table").write(delete=KEYS)
    first, second = client.batch_write_item.call_args_list
    assert first == second


def test_an_event_that_was_not_taken_is_sent_again(aws, client):
    client.put_events.side_effect = [{"FailedEntryCount": 1}, {"FailedEntryCount": 0}]
    Events(aws, "stack").request_run(7)
    assert client.put_events.call_count == 2


def test_an_event_that_is_never_taken_is_a_failure(aws, client):
    client.put_events.return_value = {"FailedEntryCount": 1}
    with pytest.raises(StorageDown):
        Events(aws, "stack").request_next_run(1)
