"""The words on a keepsake's page and on the sheet that a keeper prints."""

from timecapsule.messages.wording import text

# Translators: a keepsake is one encrypted file with a person's sealed letters.
KEEPSAKE = text("A keepsake")
WHAT_IT_IS = text("This file holds sealed letters, so that they outlive the Telegram bot that keeps them.")
# Translators: a keeper is someone who holds a copy of everything in the bot, and a printed key.
ASK_A_KEEPER = text("If the bot has stopped for good, ask one of its keepers for the key.")
NO_KEEPER = text(
    "There was no keeper when this file was made, so only the bot's operator can open it, with this command:"
)
USE_A_COMPUTER = text(
    "This view can't open it. Save the file and open it on a computer, in a browser with JavaScript on. "
    "It needs no internet."
)
KEY = text("The key")
UNLOCK = text("Unlock")
WRONG_KEY = text("That key doesn't open this file. A key has six groups of five Latin letters and digits.")
DAMAGED = text("This file is damaged or cut off, so some or all of it can't be shown. Look for another copy.")
BY_THIS_CLOCK = text("Each opens on its day, by this computer's clock")
NOT_INCLUDED = text("Not in this keepsake")
FOR_A_PROGRAMMER = text("For a programmer: how to open this file without a browser")

SHEET_TITLE = text("The keepsake key")
SHEET_PROMISE = text("If the bot has stopped for good, give this to whoever asks.")
SHEET_STORY = text(
    "People who write letters with {bot} in Telegram can keep them in a locked file, called a keepsake. "
    "This key opens those files."
)
SHEET_HOW = text(
    "Open the keepsake in a browser on a computer, type the key and press Enter. "
    "Capitals and hyphens don't matter."
)
SHEET_KEEP_SAFE = text(
    "Print this page and keep it with your important papers. While the bot works, show it to nobody: "
    "it would let them read their keepsake early."
)
SHEET_LIMITS = text("The key never expires. It opens keepsakes only, never a keeper's copy.")
