"""Writing letters and answering the interview. None of this ever holds the writer's words."""

from timecapsule.language.dates import Reason
from timecapsule.messages.wording import plural, text

# Sealing.
SEALED = text("Sealed. This returns to you on {due}. You won't see it until then.")
# Translators: follows the date on which a letter returns, which is {duration} away: 6 months.
HOW_FAR = text("That's {duration} from now.")
EVERY_YEAR = text("After that it comes every year, until you stop it.")
SEALED_AGAIN = text("Sealed. This returns to you on {due}. Until then you can still read it in /opened.")
AWAY_THEN = text("You're away until {day}, so it will wait until then.")
AWAY_FOR_NOW = text("I'm holding your deliveries, so it will wait until you send /away off.")
# Translators: gives a capsule a label.
NAME_IT = text("Name it")
CHANGE_DATE = text("Change date")
DELETE = text("Delete")
TOO_MANY_SEALED = plural(
    "You've reached my limit of {count} sealed capsule, so I can't seal another yet. "
    "/delete one, or wait for one to return.",
    "You've reached my limit of {count} sealed capsules, so I can't seal another yet. "
    "/delete one, or wait for one to return.",
)
JOINED_LATE = text("That was already on its way when you tapped, so it's sealed in the same letter.")
JOINED_PASTE = text("That's sealed with the rest of your letter, until {due}. Is that the day you meant?")
TAP_CAME_FIRST = text("Your tap reached me first, so I went by that. Tap Change date if you meant this one.")
ALREADY_SEALED = text(
    "That was already sealed, so your edit changed nothing. To add a P.S., tap it in /list."
)

# Drafts.
WRITE = text(
    "Write your letter, in as many messages as you like; photos and voice notes too. Then pick a date."
)
NOTHING_YET = text("There's nothing to seal yet.")
KEPT_AS_DRAFT = text("I've kept that as a draft.")
DRAFT_RESUMED = text("Your draft is open again.")
HOLDS = plural("Your draft holds {count} message.", "Your draft holds {count} messages.")
# Translators: follows a sentence about the draft.
IT_HOLDS = plural("It holds {count} message.", "It holds {count} messages.")
# Translators: of a message, to a draft.
ADDED = text("Added.")
UPDATED = text("I've updated your draft.")
MORE_OR_SEAL = text("Send more, or pick the day it should arrive.")
WHEN = text('When should it return? Tap below, or type a date like "in 2 years" or "14 March 2040".')
TOOK_FOR_A_DATE = text("I took that for a date, so it's not in your letter.")
IF_A_DATE = text("If you meant that line as the date, tap it below and I'll leave the line out.")
NOT_IN_LETTER = text("I took that as meant for me, so it's not in your letter.")
ADD_TO_LETTER = text("No, add it to the letter")
# Translators: a button, said to the bot of a line that has joined the letter.
I_WAS_TALKING_TO_YOU = text("I was talking to you")
TAKE_IT_OUT = text("Take it out")
# Translators: of a message, from a draft.
TAKEN_OUT = text("Taken out.")
TAKEN_OUT_BUT_HERE = text("Taken out of the letter. You'll still see it in this chat, but it won't be sent.")
WHICH_TO_TAKE_OUT = text("Which message shall I take out? They're in the order in which you sent them.")
TAKE_OUT_ANOTHER = text("Take out an earlier one")
# Translators: buttons for the messages of a draft, with the number of each and the time when it was sent.
WORDS_AT = text("{number}. Words, {time}")
FILE_AT = text("{number}. Voice or file, {time}")
DRAFT_CAN_WAIT = text("Take your time. Your draft is safe.")
WHOSE_BIRTHDAY = text(
    "That counts from someone else's birthday. Tap whom the letter is for, and I'll work out the day. "
    "Or give me the day itself, with its year."
)
PUT_IT_BACK = text("Put it back")
# Translators: in reply to that message.
TAKE_OUT_THIS = text("Shall I take this message out of your draft?")
TAKE_OUT_FOR_GOOD = text("That message has left the chat, so it would be gone for good. Take it out?")
DRAFT_IS_EMPTY = text("Your draft is empty.")
SHOW_IT = text("Show it")
SHOWING = text("I'll show it in a moment.")
AS_IT_STANDS = text("Your draft so far:")
SHOWING_FAILED = text("I couldn't show your draft, but it's safe. Send /capsule to try again.")
HOW_DRAFTS_WORK = text(
    "All that you send goes in the letter, photos and voice notes too, until you pick its date. "
    "/help has more."
)
NEW_LETTER = text("Begin another letter")
DISCARD = text("Discard")
TOO_MANY_DRAFTS = plural(
    "You've reached my limit of {count} draft, so I've left this here. "
    "/list shows them: seal or discard one first.",
    "You've reached my limit of {count} drafts, so I've left this here. "
    "/list shows them: seal or discard one first.",
)

WHY_ASKING = {
    Reason.UNREADABLE: text("I couldn't read that as a date."),
    Reason.AMBIGUOUS: text("That could be read more than one way, and I never guess."),
    Reason.VAGUE: text("I need one exact day, and I never guess."),
    Reason.PAST: text("That date is in the past."),
    Reason.TODAY: text('That\'s today, so I need a time too, like "today at 9pm".'),
    Reason.IMPOSSIBLE: text("That date is impossible: it doesn't exist in the calendar."),
    Reason.TOO_FAR: text("That's too far off: my limit is 100 years."),
    Reason.NO_BIRTHDAY: text('When is your birthday? Tell me like "14 March 1990", and I\'ll remember it.'),
    Reason.NO_BIRTH_YEAR: text("In which year were you born? I'll remember it."),
    Reason.THEIR_BIRTHDAY: text(
        "That counts from someone else's birthday, which I don't know, "
        "so I need the day itself, with its year."
    ),
    Reason.ANNIVERSARY: text(
        "I don't know when that anniversary is, so I need the day itself, with its year."
    ),
    Reason.MAY_BE_AN_AGE: text("That could be someone's age, and I never guess."),
    Reason.NOT_YEARLY: text(
        'I can repeat a letter only on the same date each year, like "every year on 14 March".'
    ),
    Reason.AMONG_WORDS: text("If I read that day rightly, tap it below."),
    Reason.TOO_LONG: text("That's too long for a date: my limit is 200 characters."),
}

# What cannot be kept.
LEFT_HERE = text("I've left it here in the chat.")
WHAT_WORKS = text("Words, photos, voice and files all work.")
UNKEEPABLE = {
    "poll": text("I can't keep a poll."),
    "venue": text("I can't keep a place."),
    "location": text("I can't keep a location."),
    "contact": text("I can't keep a contact."),
    "dice": text("I can't keep a dice roll."),
    "game": text("I can't keep a game."),
    "story": text("I can't keep a story."),
    "checklist": text("I can't keep a checklist."),
    "paid_media": text("I can't keep paid media."),
    "rich_message": text("I can't keep every part of that formatted message, and I won't keep half of it."),
    "rich_map": text("I can't keep the map in that formatted message, and I won't keep half of it."),
    "rich_nesting": text("I can't keep a formatted message that is nested so deeply."),
    "other": text("I can't keep that kind of message."),
}
FILE_TOO_BIG = text(
    "That file is over my limit of 20 MB, which is all Telegram lets me fetch. "
    "I've left it here in the chat. Try a smaller one."
)
FILE_UNAVAILABLE = text(
    "Telegram wouldn't give me that file. I've left it here in the chat. Please send it again."
)
ANSWER_TOO_LONG = plural(
    "That would pass my limit of {limit} character for an answer.",
    "That would pass my limit of {limit} characters for an answer.",
    counted_by="limit",
)
LETTER_TOO_LONG = plural(
    "That would pass my limit of {limit} character for a letter.",
    "That would pass my limit of {limit} characters for a letter.",
    counted_by="limit",
)
TOO_MANY_FILES = plural(
    "That would pass my limit of {limit} file for a capsule.",
    "That would pass my limit of {limit} files for a capsule.",
    counted_by="limit",
)
TOO_MANY_MESSAGES = plural(
    "That would pass my limit of {limit} message for a capsule.",
    "That would pass my limit of {limit} messages for a capsule.",
    counted_by="limit",
)
REST_IS_SAFE = text("The rest is safe; this could go in a new letter.")
TOO_MUCH_FORMATTING = text(
    "With its formatting, that's over my limit of {kilobytes} KB for one message, so I've left it here. "
    "Try it in smaller parts."
)
REST_OF_REFUSED = text("That belongs with the message I couldn't take, so I've left it here too.")

# A message with nowhere to go yet.
WHAT_SHALL_I_DO = text("What shall I do with this? It isn't saved yet. (/help shows all I can do.)")
TAP_ONE = text("Tap what you'd like me to do.")
NOT_SAVED = text("I haven't saved your message.")
DRAFT_NOT_SEALED = text("You have a draft that isn't sealed yet.")
OPEN_THE_DRAFT = text("Open the draft")
LOOKS_LIKE_A_LETTER = text('That looks like a letter, but letters begin with "capsule:". Shall I seal it?')
OFFER_TO_SEAL = text("That sounds like a letter for later. Shall I seal all of it? It isn't saved yet.")
SEAL_IT_UNTIL = text("Seal it until {due}")
ANOTHER_DAY = text("Pick another day")
EDIT_NOT_SEALED = text("I haven't sealed that edit. Shall I?")
SEAL_IT = text("Seal it")
ADD_TO_DIARY = text("Add to diary")
ADD_TO_DRAFT = text("Add to draft")
ADD_TO_INTERVIEW = text("Add to interview")
CAME_WITH_IT = plural(
    "I've also taken the {count} file that came with it.",
    "I've also taken the {count} files that came with it.",
)
DATE_FOR_DRAFT = text("Shall I seal your draft for that day?")
ONE_PART_ONLY = text(
    "If Telegram cut this from a longer text, I have only this part. "
    'To keep the letter whole, send all of it again after "capsule:".'
)
ALREADY_IN_A_CAPSULE = text(
    "That message is already in a capsule, so I've changed nothing. /list shows them all."
)
CANNOT_SEE_ALL = text("I can't see all of that message any more. Please send it again.")
ALBUM_GONE = text(
    "That's one picture of an album, and I no longer have the others, so I've sealed nothing. "
    "Please send the album again with that caption."
)

# The interview.
INTERVIEW_OPENING = text(
    "Ten questions about who you are today. Each answer is sealed and vanishes from this chat, "
    "and they all come back in a year. Take as long as you like."
)
OWN_QUESTIONS_FOLLOW = plural(
    "After the ten comes {count} of your own.", "After the ten come {count} of your own."
)
INTERVIEW_OPENING_FOR = text(
    "Ten questions about who you are today. Each answer is sealed and vanishes from this chat, "
    "and they all come back on {due}. Take as long as you like."
)
INTERVIEW_PLANNED = text("This interview will come back on {due}. Here's where we were.")
INTERVIEW_WHEN = text('Send me the day for this interview, or say "interview me" for the usual year.')
INTERVIEW_SEALED_FOR = text("Interview sealed. On {due} I'll show you exactly who you were today.")
INTERVIEW_SEALED = text(
    "Interview sealed. In one year I'll show you exactly who you were today — right before we do this again."
)
QUESTION_NUMBER = text("Question {number}/{total}")
WELCOME_BACK = text("Welcome back. Here's where we were.")
# Translators: of an answer in an interview.
ANSWER_SAVED = text("Saved.")
ANSWER_SKIPPED = text("Skipped.")
LEFT_AS_IT_WAS = text("I've left that one as it was.")
TAKE_YOUR_TIME = text("Take your time. The question can wait.")
NO_WRONG_ANSWER = text("Take it in whatever way makes sense to you: there's no wrong answer. Or skip it.")
NOT_ASKED_YET = text("We haven't got to that question yet.")
THAT_WAS_MY_ANSWER = text("That was my answer")
FIRST_QUESTION = text("This is the first question.")
NEXT_REPLACES = text("Your next message replaces this answer.")
NEXT_JOINS = text("Your next message joins this answer.")
SAVED_WITH = text("Saved with your answer to question {number}.")
SAVED_AND_SEALED = text("Saved with your answer to question {number}, and sealed with the rest.")
ONE_PASTE = text("That was one paste, so it's all your answer to question {number}.")
SAVED_LATE = text("That was already on its way, so it's saved under question {number}.")
ANSWER_UPDATED = text("I've updated your answer to question {number}.")
ALBUM_WAS_A_LETTER = text("That album was no answer, so back to this one.")
EARLIER_ANSWER_STANDS = text("That album was no answer, so your earlier answer to question {number} stands.")
ALL_SKIPPED = text(
    "You skipped them all, so there's nothing to seal. Say \"interview me\" whenever you're ready."
)
INTERVIEW_OVER = text(
    'That interview is over, so I\'ve left this here. Say "interview me" to begin a new one.'
)
NO_INTERVIEW = text('There\'s no interview under way. Say "interview me" to begin one.')
ADD_MORE = text("Add more")
# Translators: gives an answer again, in place of the first.
REDO = text("Redo")
SKIP = text("Skip")
# Translators: a verb.
PAUSE = text("Pause")

# Pausing and discarding.
PAUSED = text("Paused, and everything so far is safe.")
DISCARD_DRAFT = text("Discard your unfinished draft? What I've kept of it will be gone for good.")
DISCARD_INTERVIEW = text("Discard your unfinished interview? What I've kept of it will be gone for good.")
DRAFT_DISCARDED = text("Discarded. Send /capsule whenever you'd like to start afresh.")
INTERVIEW_DISCARDED = text('Discarded. Say "interview me" whenever you\'d like to start afresh.')
NOTHING_TO_PAUSE = text("There's nothing to pause just now. /help shows what I can do.")
NOTHING_TO_CANCEL = text("There's nothing to cancel just now. /help shows what I can do.")

# A postscript.
WRITE_POSTSCRIPT = text(
    "Send your P.S. I'll seal it into that letter with today's date, and it will vanish from here. "
    "/cancel leaves the letter as it is."
)
POSTSCRIPT_SEALED = text("Your P.S. is sealed, and will arrive at the end of the letter on {due}.")
POSTSCRIPT_TOO_LATE = text(
    "That letter can't take a P.S. any more, so I've left this here. /capsule begins a new one."
)
