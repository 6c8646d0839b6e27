"""What the bot may have to say to any message or press."""

from timecapsule.messages.wording import plural, text

INVITATION_ONLY = text(
    "Sorry, this time capsule is private: to join, ask whoever runs it for an invite link."
)
KEPT_OUT = text("Sorry, this time capsule is closed to you. If that's a mistake, tell whoever runs it.")
SORRY = text("Sorry, I couldn't handle that. Please check /list, and try again if you need to.")
BODY_TOO_BIG = text(
    "That's over my limit of 1 MB for one message, so I've left it here. Try it in smaller parts."
)
TOO_FAST = plural(
    "That's over my limit of {count} message a minute. Send it again shortly.",
    "That's over my limit of {count} messages a minute. Send it again shortly.",
)
STORAGE_FULL = text(
    "That would pass my limit of {megabytes} MB for one person, so I've left it here. All that I've kept "
    "is safe. /delete something to make room, or ask whoever runs this bot for more."
)
STALE_BUTTON = text("That button is out of date, so I've changed nothing. /list shows where things stand.")
UNKNOWN_COMMAND = text("I don't know that command. /help lists the ones I do.")
ASK_AGAIN = text("I couldn't get my answer to you. Please ask again.")
NEVER_MIND = text("All right, I've changed nothing.")
KEPT = text("I've changed nothing. /list shows what's waiting.")
GIVING_UP = text("Let's leave that for now. Tap a button above, or send the command again when you like.")
EDIT_IGNORED = text(
    "I saw your edit, but it changes nothing here. If you meant it for me, send it as a new message."
)
