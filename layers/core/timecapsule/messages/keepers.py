"""What keepers are told, and what is said around a keepsake."""

from timecapsule.domain.keepers import Trouble
from timecapsule.messages.wording import plural, text

NOW_A_KEEPER = text(
    "You're now a keeper. I'll pin an encrypted copy of everything in this chat, replace it quietly each "
    "day, and tell you if something goes wrong. You can't read it. Please keep this chat, and print the key "
    "sheet that comes with it.\n\nYou can write letters of your own too: /start"
)
ALREADY_A_KEEPER = text("You're a keeper already. This link is still unused, so you can pass it on.")
STOP_KEEPING = text("Stop being a keeper")
CONFIRM_STOP = text("I would blank the copy in this chat, and no longer tell you of faults. Shall I?")
YES_STOP = text("Yes, stop keeping it")
STAY = text("Stay a keeper")
NO_LONGER_A_KEEPER = text("You're no longer a keeper. I'm blanking the copy here. Thank you for keeping it.")
# Captions.
COPY = text("🔐 An encrypted copy of every letter and diary in this bot. Last checked on {day}.")
IF_THE_DAY_STOPS = text(
    "If that day stops moving, tell whoever runs the bot. If they're gone, save every document in this chat "
    "and find their seal key file: with both, the command timecapsule restore brings everything back."
)
FILES_LEFT_OUT = plural("It lacks {count} picture or file.", "It lacks {count} pictures or files.")
PEOPLE_LEFT_OUT = plural("It had no room for {count} person.", "It had no room for {count} people.")
PART = text("🔐 Part of the pinned copy. Please keep it.")
BLANK = text("This document is empty.")
SHEET = text(
    "The keepsake key. Open this in a browser, print it, and put it somewhere safe. If the bot has stopped "
    "for good, give it to whoever asks."
)
# Warnings: how each begins, and how it ends.
TROUBLES = {
    Trouble.KEY: (
        text("⚠️ The key that opens letters is missing or wrong. Letters wait until it is put back."),
        text("✅ The key is back."),
    ),
    Trouble.SELF_CHECK: (
        text("⚠️ One of my daily self-checks has failed."),
        text("✅ My self-checks pass again."),
    ),
    Trouble.LATE: (
        text("⚠️ A capsule is more than a day late."),
        text("✅ No capsule is late any more."),
    ),
    Trouble.KEEPER_UNREACHABLE: (
        text("⚠️ I can't reach another keeper, so their copy is going out of date."),
        text("✅ I can reach every keeper again."),
    ),
    Trouble.COPY_INCOMPLETE: (
        text("⚠️ The pinned copy is incomplete. Its caption says what it lacks."),
        text("✅ The pinned copy is complete again."),
    ),
    Trouble.COPY_SHRUNK: (
        text("⚠️ Some writings have gone that nobody deleted. I've left the last good copy pinned here."),
        text("✅ The copy is being replaced each day again."),
    ),
    Trouble.COPY_STALLED: (
        text("⚠️ For over a day I haven't been able to finish a new copy."),
        text("✅ I've finished a new copy."),
    ),
    Trouble.RUNTIME_ENDING: (
        text("⚠️ AWS ends its support for the software that I run on within six months. I need an upgrade."),
        text("✅ I've been upgraded."),
    ),
}
WHAT_TO_DO = text("Please tell whoever runs this bot. The command timecapsule doctor shows them what to do.")
# Keepsakes.
KEEP_A_COPY = text("Keep a copy")
KEEPSAKE_BUTTON = text("Keepsake")
WHAT_A_KEEPSAKE_IS = text(
    "A keepsake is one file with what you've sealed. If this bot ever disappears, it opens in any "
    "computer's browser with a keeper's key, each letter on its day. Until then you can't peek."
)
NOTHING_TO_KEEP = text("You haven't sealed anything yet. Once you have, /keepsake makes yours.")
MAKING_KEEPSAKE = text("I'm making your keepsake. It comes within five minutes.")
KEEPSAKE_READY = text(
    "Your keepsake is ready. I keep it up to date here. Save it somewhere safe now and then."
)
KEEPSAKE_FAILED = text(
    "I couldn't make your keepsake. Your letters are safe. Please try /keepsake again later."
)
KEEPSAKE = text("🗝 Your keepsake: all that you had sealed by {day}.")
KEEPSAKE_FOR = text("🗝 The letters that wait for {name}, as of {day}. Put this away with their card.")
ASK_A_KEEPER = text("If this bot is gone, open it on a computer, and ask a keeper for the key.")
ONLY_THE_OPERATOR = text("This bot has no keeper yet, so only whoever runs it can open this.")
KEEPSAKE_LACKS_FILES = plural(
    "{count} picture or file is not in it.", "{count} pictures or files are not in it."
)
KEEPSAKE_LACKS_CAPSULES = plural("{count} capsule did not fit.", "{count} capsules did not fit.")
KEEPERS_AND_PRIVACY = text(
    "Keepers, whom the operator chooses, hold an encrypted copy of everything, which they can't read. What "
    "you erase leaves it within a day, but a copy that has been downloaded can't be erased. Keepers also "
    "hold the key to keepsakes, so they could open their own early, or one that you give them."
)
