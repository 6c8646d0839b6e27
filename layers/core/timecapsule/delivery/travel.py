"""Following a person to where they land, and telling them when to leave."""

from timecapsule import clock
from timecapsule.delivery.visit import Visit
from timecapsule.domain import travel
from timecapsule.domain.calendar_agenda import reminders_of
from timecapsule.domain.feeds import Feed, calendar_of
from timecapsule.domain.person import Landing
from timecapsule.messages import calendar as says
from timecapsule.messages.dates import time_text
from timecapsule.messages.managing import USE_ZONE
from timecapsule.messages.wording import paragraphs
from timecapsule.render.replies import command_button, rows
from timecapsule.render.trips import when_to_leave

_ZONES_OFFERED = 4


def land(visit: Visit, _: Feed) -> None:
    flights = travel.flights_to_land(visit.person, calendar_of(visit.subjects))
    visit.commit(person=travel.land(visit.person, flights[0], clock.now()))


def tell_of_landing(visit: Visit, _: Feed) -> None:
    landing, settings = visit.person.delivery.landing, visit.person.settings
    assert landing and landing.zone_before
    if settings.zone_set_at and settings.zone_set_at >= landing.at:
        pass  # They have chosen for themselves since.
    elif landing.is_uncertain:
        offers = (command_button(USE_ZONE(zone=z), "timezone", z) for z in landing.zones[:_ZONES_OFFERED])
        elsewhere = command_button(says.NAME_THE_PLACE, "timezone")
        visit.say(says.WHERE_DID_YOU_LAND(zone=settings.zone), rows(*offers, elsewhere, width=1))
    else:
        local = clock.now().astimezone(settings.tz)
        undo = command_button(says.UNDO, "timezone", landing.zone_before)
        visit.say(says.ZONE_FOLLOWED(zone=settings.zone, time=time_text(local.time())), rows(undo))
    visit.with_retries(
        lambda: visit.commit(delivery=visit.person.delivery.reached().landed(Landing(landing.at)))
    )


def remind_to_leave(visit: Visit, feed: Feed) -> None:
    now = clock.now()
    due = min(reminders_of(feed, now), key=lambda each: each[0], default=None)
    if due is None or due[0] > now:  # The event began a moment ago.
        return
    _, event, reminder = due
    visit.say(paragraphs(says.TIME_TO_GO, when_to_leave(event, reminder.minutes, visit.person.settings, now)))

    def record() -> None:
        if current := visit.holdings.feeds.get(feed.id):
            visit.commit(current.without_reminder(event.id), delivery=visit.person.delivery.reached())

    visit.with_retries(record)
