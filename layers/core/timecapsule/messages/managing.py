"""The list, changing a date, deleting, settings and the account."""

from timecapsule.domain.capsule import Kind
from timecapsule.language.dates import Reason
from timecapsule.messages.wording import plural, text, text_in

# The list.
# Translators: {letters} and {interviews} are the two counts that follow. Neither is zero.
TOTALS = text("You have {letters} and {interviews}.")
# Translators: {total} is one of the two counts that follow.
ONE_TOTAL = text("You have {total}.")
NOW_RETURNS = text("As it stands, this one returns to you on {due}.")
NONE_SEALED = text("Nothing is sealed just now.")
SEALED_LETTERS = plural("{count} sealed letter", "{count} sealed letters")
INTERVIEWS = plural("{count} interview", "{count} interviews")
# Translators: {page} and {last} are numbers.
PAGE_OF = text("Page {page} of {last}.")
PREVIOUS = text("« Previous")
NEXT = text("Next »")
KINDS = {Kind.LETTER: text_in("in a list", "letter"), Kind.INTERVIEW: text_in("in a list", "interview")}
SEALED_LINE = text("{kind} · written {written} · due {due} ({remains})")
OPENED_LINE = text("{kind} · written {written} · opened {opened}")
# Translators: this and the next four are states of a letter or an interview, in a list.
ON_ITS_WAY = text("on its way")
WAITING_FOR_YOU = text("waiting for you to open it")
YEARLY = text("every year")
AGAIN = text_in("a letter that comes a second time", "again")
WAITING_TO_GO = text("waiting to go")
UNFINISHED_DRAFT = text("You have an unfinished draft from {day}.")
UNFINISHED_INTERVIEW = text("You have an unfinished interview.")
FINISH_INTERVIEW = text("Finish the interview")
DRAFT_BUTTON = text("Draft · {day}")
POSTPONE = text("Postpone")
ADD_POSTSCRIPT = text("Add a P.S.")

NO_PEEKING = text(
    "No peeking! It returns to you on {due}, and it will be worth the wait. "
    "/opened lists what has already come back."
)
NO_PEEKING_AT_NEXT = text(
    "No peeking! The next one returns to you on {due}, and it will be worth the wait. "
    "/opened lists what has already come back."
)
NOTHING_SEALED = text("Nothing is sealed just now. /opened lists what has already come back.")
NO_SUCH_CAPSULE = text("I can't find that sealed capsule. /list shows them all.")
ALREADY_BACK = text("That one has already come back to you. /opened shows it again.")
ALREADY_GOING = text("That one is already on its way, so it's too late to change it.")

# Deleting.
DELETE_WHICH = text("Which one? To delete a diary entry, find it with /recall.")
NO_SUCH_ENTRY = text("I can't find that diary entry. /recall searches them all.")
DELETE_ENTRY = text("Delete your diary entry of {day}? This can't be undone.")
DESTROY = {
    Kind.LETTER: text("Destroy your letter of {day}, unread? This can't be undone."),
    Kind.INTERVIEW: text("Destroy your interview of {day}, unread? This can't be undone."),
}
CANCEL_REPEAT = text("Stop sending your letter of {day} again? You can still read it in /opened.")
YES_DELETE = text("Yes, delete")
# Translators: declines to delete a letter, an interview or a diary entry.
KEEP_IT = text("Keep it")
ENTRY_DELETED = text(
    "Deleted from your diary. The message itself is still here, if you'd like to remove it too."
)
CAPSULE_DELETED = text("Deleted, unread. /list shows what's still waiting.")

# Changing a date.
NOTHING_TO_POSTPONE = text(
    "Nothing is sealed just now, so there's nothing to postpone. /capsule begins a letter."
)
POSTPONE_WHICH = text("Which one shall I postpone?")
ONLY_LATER_NOW = text("The ten minutes for second thoughts are over, so it can only move later.")
ANOTHER_DATE = text("Send me another date, or /cancel to leave it as it is.")
STAYS_SEALED = text(
    "It stays sealed until {due}. Bringing it forward would be peeking, but /postpone can move it later."
)
POSTPONED = text("Postponed. It now returns to you on {due}.")
PICK_LATER = text("It's due on {due}. Tap below, or type a later date.")
# Translators: a button that postpones a capsule.
MONTHS_LATER = plural("{count} month later", "{count} months later")
# Translators: a button that postpones a capsule.
YEARS_LATER = plural("{count} year later", "{count} years later")

# The time zone and the clock.
ZONE_SET = text("Your time zone is now {zone}, where it's {time} on {day}. Your capsules follow you.")
OFFSET_WARNING = text("An offset knows no daylight saving, so if your clocks change, name a city instead.")
WHICH_ZONE = text("That could be more than one time zone. Which is yours? Tap it, or name a city.")
UNKNOWN_PLACE = text("I don't know that place.")
CURRENT_ZONE = text("Your time zone is {zone}.")
IS_ZONE_RIGHT = text("Is it {time} where you are ({zone})?")
THATS_RIGHT = text("That's right")
CHANGE_ZONE = text("Change time zone")
ZONE_KEPT = text("Good, I'll go by the time in {zone}.")
WHAT_TIME_IS_IT = text("What time is it where you are? Tap it, or name a big city near you.")
WHICH_CITY = text("Which of these do your clocks follow? Tap it, or name another city.")
NAME_A_CITY = text("Name a big city near you, or share your location; I keep only its time zone.")
SHARE_LOCATION = text("Share my location")
ZONE_FROM_LOCATION = text("I can't keep a location, but I can take your time zone from one.")
USE_ZONE = text("Use {zone}")
NOW = text("It's {time} on {day} in {zone}.")
QUIET_NOW = text("It's quiet hours, so I'll only answer.")
NOT_QUIET_NOW = text("It's not quiet hours.")

# The hour, and quiet hours.
UNREADABLE_TIME = text("I couldn't read that as a time.")
CURRENT_HOUR = text("Capsules come at {hour}.")
WHICH_HOUR = text("When would you like them? Tap below, or type a time like 7:30.")
HOUR_SET = text("Your capsules will come at {hour}, except those with a time of their own.")
UNREADABLE_HOURS = text("I couldn't read those as hours.")
TWO_READINGS = text("That could be read more than one way. Which did you mean?")
WHICH_HOURS = text("Tap below, or type your own like 23:30-08:00.")
OTHER_HOURS = text("Pick the hours")
FROM_WHAT_HOUR = text("From what time?")
UNTIL_WHAT_HOUR = text("From {hour} until what time?")
# Translators: the usual quiet hours or work hours.
THE_USUAL = text("The usual")
OFF = text_in("quiet hours", "Off")
USUAL_QUIET = text("Your quiet hours are 22:00 to 06:00, and to 08:00 on Saturday and Sunday mornings.")
NO_QUIET = text("Your quiet hours are off.")
OWN_QUIET = text("Your quiet hours are {start} to {end}, every day.")
ALWAYS_ANSWER = text("I always answer when you write.")
QUIET_SWALLOWS_HOUR = text(
    "That takes in {hour}, when capsules come, so they'll wait until {end}. /hour picks another time."
)
QUIET_COVERS_CHOSEN_HOUR = text(
    "That takes in {hour}, but you chose that time, so capsules will still come then."
)

# Absence.
BACK = text("Welcome back. Anything I was holding is on its way, quiet hours allowing.")
AWAY_SET = text("I'll hold everything until {end}. /away off ends it.")
AWAY_SET_FROM = text("From {start} I'll hold everything until {end}. /away off calls it off.")
AWAY_SET_OPEN = text("I'll hold everything until you send /away off.")
AWAY_SET_OPEN_FROM = text("From {start} I'll hold everything until you send /away off.")
UNTIL_WHEN = text(
    'Until when shall I hold your deliveries? Tap below, or type it, like "from 3 Jan until 10 Jan".'
)
HOLD_UNTIL = text("Hold until {end}")
# Translators: a button that holds deliveries between two dates.
HOLD_FROM_UNTIL = text("{start} – {end}")
HOLD_OPEN = text("Hold until I say")
HOLD_OPEN_FROM = text("Hold from {start}")
I_AM_BACK = text("I'm back")

# Labels.
WHAT_NAME = plural(
    "What shall I call it? Up to {limit} character. A label isn't sealed: it shows in /list, "
    "so don't give the letter away.",
    "What shall I call it? Up to {limit} characters. A label isn't sealed: it shows in /list, "
    "so don't give the letter away.",
    counted_by="limit",
)
LABEL_TOO_LONG = plural(
    "That's {length} character, and my limit for a label is {limit}. Send a shorter one.",
    "That's {length} characters, and my limit for a label is {limit}. Send a shorter one.",
    counted_by="length",
)
LABEL_BLANK = text("A label needs at least one character that shows. Send another.")
LABELLED = text("Named. /list now shows it as “{label}”. The label isn't sealed.")
REMOVE_LABEL = text("Remove the name")
UNLABELLED = text("It has no name now. /list shows it by its dates.")

# The birthday.
WHEN_BORN = text('When is your birthday? Tell me like "14 March 1990". The year is optional.')
CURRENT_BIRTHDAY = text("I have your birthday as {birthday}.")
BIRTHDAY_SET = text('I\'ll remember your birthday, {birthday}. Letters can now be for "my birthday".')
BIRTHDAY_FORGOTTEN = text("I've forgotten your birthday. Letters already sealed keep their dates.")
FORGET_BIRTHDAY = text_in("the birthday", "Forget it")
BIRTHDAY_TWO_WAYS = text("That could be two days. Which is your birthday?")
BAD_BIRTHDAY = {
    Reason.IMPOSSIBLE: text("That day doesn't exist in the calendar."),
    Reason.VAGUE: text("I need the day as well as the month."),
    Reason.TOO_FAR: text("That can't be the day you were born: it's in the future, or too long ago."),
    Reason.UNREADABLE: text("I couldn't read that as a birthday."),
}

# Knocking.
KNOCK_IS_ON = text("I knock first: when a capsule is due I tell you, and it stays sealed until you tap Open.")
KNOCK_IS_OFF = text("I don't knock: a capsule simply arrives on its day.")
KNOCK_TURN_ON = text("Knock first")
KNOCK_TURN_OFF = text("Don't knock")
OPENING = text("Opening…")
NOTHING_TO_OPEN = text("That's no longer waiting to be opened. /opened lists what has come back.")
WHEN_TO_KNOCK = text("That's all right, it will keep. When shall I knock again?")
TOMORROW = text("Tomorrow")
IN_A_WEEK = text("In a week")
IN_A_MONTH = text("In a month")
WILL_KNOCK = text("I'll knock again on {day}. Until then it waits in /list, if you change your mind.")

# Sending again.
WHEN_AGAIN = text('When shall I send it again? Tap below, or type a date like "in 2 years" or "every year".')
NOT_REPEATING = text("That letter isn't repeating. /list shows what's still to come.")
STOPPED_REPEATING = text("I won't send it again. You can always read it in /opened.")
ONLY_ONCE = text("It will come once, and not every year.")

# The person's own questions.
QUESTIONS_INTRO = text("These are the questions I ask:")
ADD_YOUR_OWN = plural(
    "You can add {count} more of your own, like this:\n{example}",
    "You can add up to {count} more of your own, like this:\n{example}",
)
QUESTION_EXAMPLE = text("/questions add What are you reading?")
ADD_A_QUESTION = text("Add a question")
WHAT_QUESTION = text(
    "What shall I ask you each year? Send the question. It isn't sealed, but your answers are."
)
QUESTION_ADDED = text("Added. I'll ask it as question {number}. /questions shows them all.")
QUESTION_KNOWN = text("I already ask that one. /questions shows them all.")
QUESTION_TOO_LONG = plural(
    "That's {length} character, and my limit for a question is {limit}. Try a shorter one.",
    "That's {length} characters, and my limit for a question is {limit}. Try a shorter one.",
    counted_by="length",
)
TOO_MANY_QUESTIONS = plural(
    "My limit is {count} question of your own, so I haven't added that. /questions lets you remove one.",
    "My limit is {count} questions of your own, so I haven't added that. /questions lets you remove one.",
)
REMOVE_QUESTION = text("Remove question {number}")
QUESTION_REMOVED = text("Removed. Interviews that asked it keep it, with your answers.")

# The account.
MAKING_BOOK = text("I'm making a book of your diary and opened capsules. It will be here in a moment.")
# Translators: the quoted words must be the language's FORGET_ME keyword.
CONFIRM_FORGETTING = text(
    "This erases everything I have of yours, for good: your diary, your settings and every capsule, "
    "sealed or opened. You may want to /export first, and wait for the book.\n\n"
    'To go ahead, type "forget me".'
)
FORGOTTEN = text(
    "I've forgotten you, and nothing more will come from me. Thank you for trusting me with your words."
)
ERASED_NOTHING = text("I've erased nothing.")
ONE_ABSENCE = text(
    "I keep one absence at a time. I can stretch this one, or hear about the next once you're back."
)
KEY_IS_MISSING = text(
    "I can't seal anything just now: the key that opens letters is missing. Your message stays here. "
    "Please tell whoever runs this bot, and try again once they have put it right."
)
