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

# Plain words.
DESPAIR = text(
    "I'm so sorry it hurts this much. I'm only a bot, and you deserve a person beside you: someone you "
    "trust, or a helpline. findahelpline.com lists free, confidential ones in your country. If you're in "
    "danger right now, please call your local emergency number.\n\nI haven't kept your message."
)
WELCOME_ANY_TIME = text("Any time. I'm here whenever you'd like to write.")
YES_NEEDS_A_TAP = text(
    "If that's a yes to something above, tap its button, since nothing changes without a tap. "
    "/help shows what else I can do."
)
NOTHING_TO_UNDO = text("I haven't saved anything just now. /list lets you delete or postpone what's waiting.")
OFFER_ZONE = text("Shall I change your time zone? I have you in {zone}.")
OFFER_HOUR = text("Shall I change when your capsules come?")
COME_AT = text("Deliver at {hour}")
OFFER_BREAK = text("Of course. Shall I hold your deliveries? Nothing is lost by waiting.")
OFFER_BREAK_FROM_ALL = text("Of course. Shall I pause the evening question, and hold any deliveries?")
OFFER_BACK = text("Welcome back. Shall I start delivering again?")
OFFER_DATE = text("Shall I change the date?")
OFFER_BIRTHDAY = text("I had your birthday as {birthday}. Shall I change it?")
OFFER_QUESTION = text("Shall I ask that in your interviews from now on?")
OFFER_POSTSCRIPT = text("Shall I add that to the letter you just sealed? It isn't saved yet.")
OFFER_LABEL = text("Shall I give that name to the capsule you just sealed? A name isn't sealed.")
