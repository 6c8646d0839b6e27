"""The page of settings."""

from timecapsule.messages.wording import text, text_in

# Translators: {setting} is one of the names below, and {value} is what it is set to.
LINE = text("{setting}: {value}")

LANGUAGE = text("Language")
ZONE = text("Time zone")
HOUR = text("Delivery time")
QUIET = text("Quiet hours")
# Translators: a time in which deliveries are held.
ABSENCE = text("Away")
KNOCKING = text("Knock before opening")
DAILY = text("Evening question")
BIRTHDAY = text("My birthday")
QUESTIONS = text("My own questions")
CALENDARS = text("Calendars")

YES = text_in("a setting", "yes")
NO = text_in("a setting", "no")
NOT_GIVEN = text_in("the birthday", "not given")
USUAL_QUIET = text("22:00–06:00, weekends to 08:00")
AWAY_FROM = text_in("an absence", "from {day}")
AWAY_UNTIL = text_in("an absence", "until {day}")
AWAY_OPEN = text_in("an absence", "until you say")
