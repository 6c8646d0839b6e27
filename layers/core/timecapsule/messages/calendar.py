"""Calendars, work hours, flights, when to leave, and working out dates."""

from timecapsule.domain.events import Problem
from timecapsule.messages.wording import plural, text

# Connecting.
WHY_CONNECT = text(
    "With your calendar, I keep letters out of meetings and flights, follow you across time zones, and can "
    "tell you when to leave. Send me its private address, or an .ics file."
)
WHERE_THE_ADDRESS_IS = text(
    "• Google: on the web, Settings and sharing → Integrate calendar → Secret address in iCal format\n"
    "• iCloud: Calendars → ⓘ → Public Calendar → Share Link\n"
    "• Outlook: Settings → Calendar → Shared calendars → Publish → ICS link\n"
    "• TripIt: Settings → Calendar Feed"
)
ADDRESS_IS_A_PASSWORD = text("The address is a password, so I take it out of the chat and keep it sealed.")
FEED_LINE = plural(
    "{host}: {count} event in the next two weeks", "{host}: {count} events in the next two weeks"
)
FAILING_LINE = text("{host}: I couldn't read it last time")
FILES_LINE = plural("{count} calendar file", "{count} calendar files")
DISCONNECT = text("Disconnect all")
CHECKING = text("I've taken the address out of the chat, and I'm reading the calendar now.")
CONNECTED = plural(
    "Connected. I see {count} event in the next two weeks.",
    "Connected. I see {count} events in the next two weeks.",
)
WHAT_IT_DOES = text('Letters will wait for your meetings and flights. You can ask me "when should I leave?".')
NOT_CONNECTED = text("I couldn't connect that calendar.")
HOW_TO_FIND_IT = text("/calendar shows where to find the address.")
PROBLEMS = {
    Problem.NOT_PUBLIC_HTTPS: text("I can only read a public https or webcal address."),
    Problem.UNREACHABLE: text("Its server is down, or I can't reach it."),
    Problem.REFUSED: text("Its server turned me away, so the address may be wrong or have been reset."),
    Problem.TOO_SLOW: text("It takes too long to read."),
    Problem.TOO_BIG: text("It's over my limit of 20 MB."),
    Problem.NOT_A_CALENDAR: text("That's not an iCalendar (.ics) calendar. It may be a web page."),
    Problem.INCOMPLETE: text("It's empty, or cut off before its end."),
    Problem.NOT_UTF_8: text("Its text isn't in UTF-8. Please save or export it again as UTF-8."),
    Problem.ENDLESS_RULE: text("It has an event that repeats without end, too often for me to work out."),
    Problem.READER_BUSY: text("I'm too busy just now. Please try again later."),
    Problem.READER_FAILED: text("Something went wrong on my side. Please try again later."),
}
TOO_MANY_FEEDS = plural(
    "That's over my limit of {count} calendar. /calendar off disconnects them, so that you can start again.",
    "That's over my limit of {count} calendars. /calendar off disconnects them, so that you can start again.",
)
TOO_MANY_FILES = plural(
    "That's over my limit of {count} calendar file. Each is forgotten once its events are over.",
    "That's over my limit of {count} calendar files. Each is forgotten once its events are over.",
)
FAILING = text("For three days I haven't been able to read your calendar at {host}.")
WHILE_FAILING = text("I'm using the last copy, and I'll keep trying. /calendar takes a new address.")
DISCONNECTED = text(
    "I've disconnected your calendars, and erased their events, your trip times and your home."
)
OFFER_FILE = text("That's a calendar file. Shall I keep letters out of its meetings and flights?")
OFFER_LATER_FILE = text(
    "That's a calendar file. Shall I add its events, and update any that it moves or cancels?"
)
OFFER_ADDRESS = text("That looks like a calendar's address. Shall I connect it?")
ADD_TO_CALENDAR = text("Add to my calendar")
FILE_GONE = text("I can't see that any more. Please send it again.")
NOTHING_AHEAD = text("That file has no timed event in the coming year, so I've kept nothing.")
CALENDAR_UPDATED = text("I've updated your calendar.")
# Translators: in these three, a time is 14:30, or 14:30 on Monday 4 January 2027.
EVENT_MOVED = text("Moved: {title}. It's now at {time}, and was at {before}.")
EVENT_CHANGED = text("Changed: {title}. It still starts at {time}.")
EVENT_REMOVED = text("Removed: {title}. It was at {time}.")
MAY_BE_TAKEN_OUT = text(
    "This file adds no event. If it cancels one that you sent me before, I'm removing that one now."
)
REPLACES_OLDER = text("If you sent me an older version of these events, this one replaces it.")
HAVE_A_NEWER_VERSION = text("I already have a newer version of this file's events, so I've kept that.")
# Translators: of events in a calendar.
LATER_EVENTS = plural(
    "{count} more comes later, and stays sealed until it's two weeks away.",
    "{count} more come later, and stay sealed until they're two weeks away.",
)

# Work hours.
# Translators: {start} and {end} are hours.
WORK_HOURS = text("I take your work hours to be {start} to {end}, on: {days}.")
NO_WORK_HOURS = text("You have no work hours.")
WORK_HOLDS_NUDGES = text("Letters still come in them, but reminders about unfinished writing wait.")
WHICH_WORK_HOURS = text('When do you work? Tell me like "8:30-16:00" or "Sunday-Thursday 9-5".')
UNREADABLE_WORK_HOURS = text("I couldn't read that as a range of hours.")
WORK_HOURS_BUTTON = text("Work hours")
PICK_WORK_DAYS = text("Pick the days")
TAP_A_WORK_DAY = text("Tap a day to add it or take it off.")
NONE_AT_ALL = text("No work hours")

# Now.
BUSY_UNTIL = text("You're busy until {time}.")
IN_THE_AIR_UNTIL = text("You're in the air until {time}.")
AT_WORK_UNTIL = text("It's work hours until {time}.")
NEXT_TODAY = text("Next today, at {time}: {title}")
UNTITLED = text("(no title)")

# Landing.
ZONE_FOLLOWED = text("Welcome back to the ground. I've moved your time zone to {zone}, where it's {time}.")
# Translators: takes back what was just done.
UNDO = text("Undo")
WHERE_DID_YOU_LAND = text(
    "Your calendar shows a flight, but I can't be sure where it landed. I have you in {zone}."
)
NAME_THE_PLACE = text("Name the place")

# When to leave.
NEEDS_A_CALENDAR = text("For that I need your calendar. /calendar shows how to connect it.")
NO_EVENT_WITH_A_PLACE = text("I see no event with a place in your next two weeks.")
NO_SUCH_EVENT = text("I see no such event in your next two weeks.")
READING_AGAIN = text("In case it's new, I'm reading your calendar again: ask me in a moment.")
EVENT_GONE = text("That event is no longer ahead in your calendar.")
STARTS_AT = text("{title} starts at {time}.")
HAS_BEGUN = text("{title} began at {time}, so the time to leave is past.")
IS_ONLINE = text("It's online, so it needs no trip.")
HOW_LONG = text("How long does the trip take?")
PLACE_LINE = text("Place: {place}")
UNREADABLE_LENGTH = text('I need a length of up to 12 hours, like "25 minutes".')
LEAVE_BY = text("Leave by {time}")
# Translators: {parking} is a number of minutes too. An abbreviation avoids a second plural.
THE_SUM = plural(
    "I took off {count} minute for the trip, and {parking} to park and walk in.",
    "I took off {count} minutes for the trip, and {parking} to park and walk in.",
)
ALLOW_FOR_CHECK_IN = text("It's a flight, so add the time that you need at the airport.")
# Translators: {ago} is 5 minutes ago.
TIME_IS_PAST = text("That time is past: it was {ago}.")
REMIND_ME = text("Remind me")
ANOTHER_LENGTH = text("Change the trip time")
WILL_REMIND = text("I'll remind you at {time}, and check your calendar first in case the event has moved.")
TIME_TO_GO = text("⏰ It's time to go.")
WHERE_FROM = text("Where will you start from? Share a location, or tell me how long the trip takes.")
WHICH_PLACE = text("Several places fit. Which is it?")
DRIVING_TO = text("That's driving to: {place}")
NO_SUCH_PLACE = text("I couldn't find the place on the map.")
NO_ROUTE = text("I couldn't find a way to drive there.")
MAP_UNAVAILABLE = text("I can't reach the map just now.")
SAVE_AS_HOME = text("Save the start as home")
FROM_ELSEWHERE = text("Start from elsewhere")
WHEN_TO_LEAVE = text("When to leave")
FORGET_TRIPS = text("Forget my trips")
TRIPS_FORGOTTEN = text("I've erased your trip times and your home.")
HOME_SAVED = text("I've saved that as home. /calendar off erases it.")

# Working out dates.
TODAY_IS = text("Today is {day}.")
THAT_IS_TODAY = text("That's today.")
DAY_AND_DISTANCE = text("{day}: {distance}")
COULD_BE_EITHER = text("That could be either of these:")
