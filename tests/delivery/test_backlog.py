"""One chat takes a letter a second, so a run of a few seconds leaves some of a dozen behind."""

import pytest

from tests.steps import JUNE, seal, words, words_in
from timecapsule.delivery.queue import WORKERS
from timecapsule.delivery.run import MOST_RUNS_IN_A_ROW
from timecapsule_cli.harness.telegram import refusals

LETTERS, SHORT = 12, 3


@pytest.fixture
def backlog(bot, person):
    for number in range(LETTERS):
        seal(person, f"w{number}")
    bot.run_requested()
    bot.set_clock(JUNE)


def test_a_run_that_leaves_a_backlog_asks_for_the_next_at_once(bot, person, backlog):
    assert bot.run(timeout=SHORT)["status"] == "INCOMPLETE"
    assert [result["status"] for result in bot.run_requested()] == ["DELIVERED"]
    assert words_in(person.received.text, "w") == words("w", LETTERS)
    assert not bot.run_requested()


def test_nobody_is_begun_so_late_that_their_letter_would_be_claimed_and_not_sent(bot, person):
    seal(person, "quince")
    bot.outgoing.before(lambda: bot.clock.sleep(252), to="dynamodb.Query")
    bot.outgoing.before(lambda: bot.clock.sleep(4), to="dynamodb.Transact")
    assert bot.run(JUNE) == {"status": "INCOMPLETE", "unvisited": 1}
    bot.outgoing.recover()
    assert bot.run()["status"] == "DELIVERED"


def test_the_next_run_is_asked_for_only_once_the_lease_is_free(bot, backlog):
    results = []
    bot.outgoing.before(lambda: results.append(bot.run()), to="events")
    bot.run(timeout=SHORT)
    assert [result["status"] for result in results] == ["DELIVERED"]


def test_the_next_run_gives_way_to_one_that_is_at_work(bot, backlog):
    results = []
    bot.run(timeout=SHORT)
    bot.outgoing.before(lambda: results.extend(bot.run_requested()), to="telegram.send")
    assert bot.run()["status"] == "DELIVERED"
    assert results == [{"status": "BUSY"}]
    assert not bot.run_requested()


def test_a_run_that_spends_its_time_on_an_outage_asks_for_none(bot, backlog):
    bot.outgoing.before(lambda: bot.clock.sleep(260), to="telegram.send")
    bot.outgoing.fail("error", to="telegram.send", times=None)
    assert bot.run()["status"] == "INCOMPLETE"
    assert not bot.run_requested()


def test_a_run_whose_token_is_refused_part_of_the_way_asks_for_none(bot, backlog):
    def revoke():
        bot.clock.sleep(260)
        bot.telegram.refuse("send", refusals.Refusal(401, "Unauthorized"))

    bot.outgoing.before(revoke, to="telegram.send", at=2)
    assert bot.run()["delivered"] == 1
    assert not bot.run_requested()


def test_a_row_of_runs_ends_before_lambda_takes_it_for_a_loop(bot, person):
    for number in range(MOST_RUNS_IN_A_ROW + 1):
        seal(person, f"w{number}")
    bot.set_clock(JUNE)
    for send in range(1, MOST_RUNS_IN_A_ROW + 1):
        bot.outgoing.before(lambda: bot.clock.sleep(260), to="telegram.send", at=send)
    results = [bot.run()]
    while requested := bot.run_requested():
        results += requested
    assert [result["delivered"] for result in results] == [1] * MOST_RUNS_IN_A_ROW
    assert bot.run()["status"] == "DELIVERED"


def test_if_the_request_fails_the_next_tick_does_the_work(bot, person, backlog):
    bot.outgoing.fail("error", to="events", times=None)
    assert bot.run(timeout=SHORT)["status"] == "INCOMPLETE"
    assert bot.run("2027-06-25 20:05")["status"] == "DELIVERED"
    assert words_in(person.received.text, "w") == words("w", LETTERS)


@pytest.fixture
def crowd(bot):
    people = [bot.person() for _ in range(WORKERS + 1)]
    for number, person in enumerate(people):
        seal(person, f"w{number}")
    bot.outgoing.clear()
    return people


def test_a_crowd_shares_its_reads_and_claims_and_each_gets_their_own_letter(bot, crowd):
    assert bot.run(JUNE)["status"] == "DELIVERED"
    assert [words_in(person.received.text, "w") for person in crowd] == words("w", len(crowd)).split()
    assert bot.outgoing.count("dynamodb.BatchGetItem") < len(crowd)
    assert len(crowd) < bot.outgoing.count("dynamodb.Transact") < 2 * len(crowd)  # Each send has its own.


def test_one_who_leaves_as_their_letter_is_claimed_holds_up_nobody(bot, crowd):
    leaving, *others = crowd
    bot.outgoing.before(lambda: (leaving.say("/forgetme"), leaving.say("forget me")), to="dynamodb.Transact")
    assert bot.run(JUNE)["delivered"] == len(others)
    assert [words_in(person.received.text, "w") for person in crowd] == [
        "",
        *words("w", len(crowd)).split()[1:],
    ]


@pytest.mark.parametrize("fault", ["lost reply", "error", "crash after"])
def test_a_shared_claim_that_fails_loses_and_repeats_nobodys_letter(bot, crowd, fault):
    bot.outgoing.fail(fault, to="dynamodb.Transact", times=3)
    bot.run(JUNE)
    assert bot.outgoing.failed
    bot.outgoing.recover()
    bot.run("2027-06-25 20:10")
    assert [words_in(person.received.text, "w") for person in crowd] == words("w", len(crowd)).split()


def test_a_shared_read_that_fails_loses_nobodys_letter(bot, crowd):
    bot.outgoing.fail("error", to="dynamodb.BatchGetItem", times=None)
    assert bot.run(JUNE) == {"status": "INCOMPLETE", "due": len(crowd)}
    bot.outgoing.recover()
    assert bot.run("2027-06-25 20:05")["status"] == "DELIVERED"
    assert [words_in(person.received.text, "w") for person in crowd] == words("w", len(crowd)).split()
