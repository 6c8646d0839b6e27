"""Keeping the diary, and reading again what has come back."""

from timecapsule.messages.wording import text

WHAT_TO_REMEMBER = text("What would you like to remember? Your next message goes in your diary.")
WRITE_BACK = text(
    "What would you like to say to them? Your next message goes in your diary, beside the letter."
)
NO_WORDS = text('The diary keeps words only, and I found none there. Try "diary: a good day at the lake".')
SAVED = text("Saved to your diary: {day}, {id}.")
SAVED_EDIT = text("Saved with your edit: {day}, {id}.")
SAVED_BESIDE = text("Saved beside that capsule: {day}, {id}.")
WORDS_ONLY = text("The diary keeps words only, so the file just stays here.")
FROM_DIARY = text("From your diary, {day}:")

NOTHING_BACK = text("Nothing has come back yet. /list shows what's on its way.")
CAME_BACK = text("These have come back. Tap one to read it again.")
NO_SUCH_ID = text("I can't find anything with that id. /opened lists what has come back.")
REST_FOLLOWS = text("The rest follows in a moment.")
WHICH_QUESTION = text("Which question? Tap it, or send its number.")
MORE = text("More")
