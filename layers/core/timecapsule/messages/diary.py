"""Writing in the diary."""

from timecapsule.messages.wording import plural, text

WHAT_TO_REMEMBER = text("What would you like to remember? Your next message goes in your diary.")
WRITE_BACK = text(
    "What would you like to say to them? Your next message goes in your diary, beside the letter."
)
NOTHING_TO_SAVE = text('I found nothing to save there. Try "diary: a good day at the lake".')
SAVED = text("Saved to your diary: {day}.")
SAVED_EDIT = text("Saved with your edit: {day}.")
SAVED_BESIDE = text("Saved beside that memory: {day}.")
JOINED = text("Added to that entry.")
SKIPPED = text("All right, nothing more for today.")
TAKE_OUT_THE_LAST = text("Shall I take your last message out of this evening's entry?")
TAKE_OUT_THAT = text("Shall I take that message out of this evening's entry?")
TAKEN_OUT = text("Taken out of your diary. The message is now only here in the chat.")
ENTRY_TOO_LONG = plural(
    "That would pass my limit of {limit} character for one entry.",
    "That would pass my limit of {limit} characters for one entry.",
    counted_by="limit",
)
TOO_MANY_FILES = plural(
    "That would pass my limit of {count} file for one entry.",
    "That would pass my limit of {count} files for one entry.",
)
PART_LEFT_OUT = text("Part of that entry has too much formatting to store, so it's only here in the chat.")

CHANGE_DAY = text("Change day")
WHICH_DAY = text('Which day does it belong to? Tap one, or tell me like "last Friday" or "3 May 2024".')
WHICH_OF_THESE = text("That could be more than one day. Which is it?")
NOT_A_PAST_DAY = text("I need one exact day, and not one that is still to come.")
DAY_CHANGED = text("That entry is now under {day}.")

DAILY_QUESTION = text("What happened today? Your answer goes in your diary.")
STOP_ASKING = text("Stop asking")
ASK_AGAIN = text("Start asking again")
DAILY_STOPPED = text("It's been a week without an answer, so I'll stop asking about your day.")
DAILY_IS_ON = text("I'll ask what happened each day at {hour}, unless you've already written.")
DAILY_IS_OFF = text("I won't ask about your day. /daily starts that again.")
OFFER_DAILY = text("I can ask each evening what happened, and keep your answer in your diary. At what time?")
ANOTHER_TIME = text("At what time shall I ask?")
HOW_TO_CORRECT = text(
    "To correct an entry, edit your message here in Telegram, and I'll save the new wording."
)
HOW_TO_DELETE_AN_ENTRY = text("To delete an entry, tap Read in full, and then Delete.")
