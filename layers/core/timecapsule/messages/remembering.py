"""Reading again the diary, and what has come back."""

from timecapsule.messages.wording import text

FROM_DIARY = text("From your diary, {day}:")

NOTHING_BACK = text("Nothing has come back yet. /list shows what's on its way.")
CAME_BACK = text("These have come back. Tap one to read it again.")
NO_SUCH_ID = text("I can't find anything with that id. /opened lists what has come back.")
REST_FOLLOWS = text("The rest follows in a moment.")
WHICH_QUESTION = text("Which question? Tap it, or send its number.")
MORE = text("More")
# Translators: a button that files a diary entry under another day.
MOVE_TO = text("File under {day}")

DIARY_FULL = text(
    "That would pass my limit of {millions} million characters for one diary. "
    "All that is in it stays, and deleting entries makes room."
)
REST_ONLY_IN_CHAT = text("I kept only one message of that entry. The rest is still here in the chat.")
