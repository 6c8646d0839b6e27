import pytest

from timecapsule_cli.harness.feeds import serve_feeds, write_feed


@pytest.fixture(autouse=True)
def _children(_forked_children):
    """Tests that read a calendar without a bot have them too."""


@pytest.fixture
def feeds(bot):
    """A calendar host that the bot trusts. The clock stands at 09:00 UTC on Monday, 4 January 2027."""
    with serve_feeds() as feeds:
        for function in (bot.webhook, bot.delivery):
            function.overrides["TRUSTED_CALENDAR_HOSTS"] = feeds.host
        bot.set_clock("2027-01-04 09:00")
        yield feeds


@pytest.fixture
def connect(bot, person, feeds):
    def connect(*events):
        address = feeds.publish(write_feed(events))
        person.say(f"/calendar {address}")
        bot.run_requested()
        assert "Connected" in person.unread()
        return address

    return connect
