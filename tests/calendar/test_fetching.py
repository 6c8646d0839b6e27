"""Every connection here is to a server of the test's own, and every name is resolved by a stub."""

import gzip
import logging
import socket
import threading
import traceback
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime

import pytest

from timecapsule.calendar import LARGEST_BYTES, FeedFailed, check_address, limits, read_feed
from timecapsule.domain.events import Problem
from timecapsule_cli.harness.feeds import FeedEvent, serve_feeds, write_feed
from timecapsule_cli.harness.listening import reply

NOW = datetime(2027, 1, 4, 9, tzinfo=UTC)
FEED = write_feed([FeedEvent("Dentist", "2027-01-04 15:00", "2027-01-04 16:00")])


@pytest.fixture
def feeds():
    with serve_feeds() as feeds:
        yield feeds


@pytest.fixture
def titles(feeds):
    return lambda address: [
        e.title for e in read_feed(address, zone="UTC", now=NOW, trusted_hosts=[feeds.host])
    ]


@pytest.fixture
def problem(titles, caplog):
    """Also checks that neither the error nor the log holds the address."""

    def problem(address):
        with caplog.at_level(logging.DEBUG), pytest.raises(FeedFailed) as failure:
            titles(address)
        assert "private-feed" not in caplog.text + "".join(traceback.format_exception(failure.value))
        return failure.value.problem

    return problem


@pytest.fixture
def resolve_to(monkeypatch, feeds):
    """Makes calendar.example.com resolve to a number. Only the feeds' own port can be connected to."""
    attempts, real_lookup, real_connect = [], socket.getaddrinfo, socket.socket.connect

    def connect(sock, target):
        if f"{target[0]}:{target[1]}" == feeds.host:
            return real_connect(sock, target)
        attempts.append(target[:2])
        raise ConnectionRefusedError

    def resolve_to(number):
        def lookup(host, port, *arguments, **options):
            if host == "127.0.0.1":
                return real_lookup(host, port, *arguments, **options)
            family = socket.AF_INET6 if ":" in number else socket.AF_INET
            return [(family, socket.SOCK_STREAM, 6, "", (number, port or 0))]

        monkeypatch.setattr(socket, "getaddrinfo", lookup)
        return attempts

    monkeypatch.setattr(socket.socket, "connect", connect)
    return resolve_to


@pytest.mark.parametrize(
    ("text", "address"),
    [
        (" webcal://P01.Example.com/Ab%40c?x=1#y\n", "https://p01.example.com/Ab%40c?x=1"),
        ("<HTTPS://example.com.:443/a>", "https://example.com/a"),
        ("https://bücher.example/a", "https://xn--bcher-kva.example/a"),
        ("http://NAS:8080/a", "http://nas:8080/a"),
        ("webcal://cloud.lan/a", "https://cloud.lan/a"),
    ],
)
def test_an_address_is_normalised(text, address):
    assert check_address(text, ["nas:8080", " cloud.lan"]) == address
    assert check_address(address, ["nas:8080", " cloud.lan"]) == address


@pytest.mark.parametrize(
    "text",
    [
        *("", "example.com/a", "https://", "https://[", "https://example.com:x/", "https://a..b/"),
        *("http://example.com/a", "ftp://example.com/a", "file:///a", "https://example.com:8443/a"),
        *("https://me@example.com/", "https://example.com\\.a.org/", "https://example.com/a b"),
        *("https://127.0.0.1/", "https://10.0.0.1/", "https://[::1]/", "https://[::ffff:10.0.0.1]/"),
        *("https://127.1/", "https://2130706433/", "https://0x7f.0.0.0x1/", "https://localhost/"),
        *("https://nas.local/", "http://nas:8081/", "http://nas/", "http://me@nas:8080/"),
    ],
)
def test_an_address_that_is_not_public_https_is_refused_by_its_form(text):
    assert check_address(text, ["nas:8080", ""]) is None


def test_a_feed_is_read_through_three_redirects_and_no_more(feeds, titles, problem):
    address = feeds.publish(FEED)
    for _ in range(3):
        address = feeds.redirect(address.partition(feeds.host)[2])
    assert titles(address) == ["Dentist"]
    assert problem(feeds.redirect(address)) == Problem.UNREACHABLE


def test_a_redirects_body_is_not_waited_for(feeds, titles):
    headers = {"Location": feeds.publish(FEED), "Content-Length": str(2**30)}
    address = feeds.answer(lambda handler: reply(handler, 302, headers=headers) or feeds.closing.wait())
    assert titles(address) == ["Dentist"]


def test_a_host_that_is_not_trusted_is_never_called_even_behind_a_redirect(feeds, problem):
    with serve_feeds() as other:
        address = other.publish(FEED)
        assert problem(address) == Problem.NOT_PUBLIC_HTTPS
        assert problem(feeds.redirect(address)) == Problem.NOT_PUBLIC_HTTPS
        assert other.requests == []


@pytest.mark.parametrize("number", ["127.0.0.1", "10.0.0.1", "100.64.0.1", "::1", "::ffff:127.0.0.1"])
def test_a_name_that_resolves_to_a_private_address_is_never_called(feeds, problem, resolve_to, number):
    attempts = resolve_to(number)
    address = "https://calendar.example.com/private-feed"
    assert problem(address) == Problem.NOT_PUBLIC_HTTPS
    assert problem(feeds.redirect(address)) == Problem.NOT_PUBLIC_HTTPS
    assert attempts == []


def test_a_name_that_passes_is_called_at_the_address_that_was_checked(problem, resolve_to, monkeypatch):
    attempts = resolve_to("127.0.0.1")
    monkeypatch.setattr("requests_hardened.ip_filter_adapter.filter_host", lambda *_, **__: "127.0.0.1")
    assert problem("webcal://calendar.example.com/private-feed") == Problem.UNREACHABLE
    assert attempts == [("127.0.0.1", 443)]


def test_a_proxy_in_the_environment_is_not_used(feeds, titles, monkeypatch):
    with serve_feeds() as proxy:
        for name, setting in {"http_proxy": f"http://{proxy.host}", "no_proxy": "", "NO_PROXY": ""}.items():
            monkeypatch.setenv(name, setting)
        assert titles(feeds.publish(FEED)) == ["Dentist"]


@pytest.mark.parametrize("status", [401, 403, 404, 410, 429, 500])
def test_a_wrong_address_is_told_from_a_host_that_is_down(feeds, problem, status):
    assert problem(feeds.fail(status=status)) == (Problem.REFUSED if status < 429 else Problem.UNREACHABLE)


@pytest.mark.parametrize(
    "headers", [b"Content-Length: 9999", b"Content-Encoding: gzip", b"Content-Length: 9999\r\nno colon"]
)
def test_a_broken_answer_counts_as_unreachable(feeds, problem, headers):
    answer = b"HTTP/1.0 200 OK\r\n" + headers + b"\r\n\r\n" + FEED
    assert problem(feeds.answer(lambda handler: handler.wfile.write(answer))) == Problem.UNREACHABLE


def test_a_sign_in_page_is_not_a_calendar(feeds, problem):
    assert problem(feeds.publish(b"<html>Sign in</html>")) == Problem.NOT_A_CALENDAR


def test_size_is_counted_after_decompression(feeds, problem):
    body = gzip.compress(bytes(LARGEST_BYTES + 1), 1)
    address = feeds.answer(lambda handler: reply(handler, 200, body, {"Content-Encoding": "gzip"}))
    assert problem(address) == Problem.TOO_BIG


def test_a_host_that_dribbles_is_hung_up_on(feeds, problem, monkeypatch):
    monkeypatch.setattr(limits, "LONGEST_DOWNLOAD_SECONDS", 0.5)
    before = set(threading.enumerate())
    assert problem(feeds.hang()) == Problem.TOO_SLOW
    for thread in set(threading.enumerate()) - before:
        thread.join(10)
        assert not thread.is_alive()


def test_hosts_that_hang_do_not_hold_up_another_feed(feeds, titles):
    with ThreadPoolExecutor(8) as pool:
        hanging = [pool.submit(titles, feeds.hang()) for _ in range(2 * limits.CHILDREN)]
        assert titles(feeds.publish(FEED)) == ["Dentist"]
        assert not any(future.done() for future in hanging)
        feeds.closing.set()


def test_googles_address_names_the_owner(feeds, titles):
    declined = ("ATTENDEE;PARTSTAT=DECLINED:mailto:me@example.com",)
    data = write_feed([FeedEvent("Review", "2027-01-04 15:00", "2027-01-04 16:00", lines=declined)])
    assert titles(feeds.publish(data)) == ["Review"]
    assert (
        titles(feeds.publish(data, f"http://{feeds.host}/calendar/ical/me%40example.com/x/basic.ics")) == []
    )
