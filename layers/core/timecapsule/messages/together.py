"""Invitations: for the inviter, and for those who write under one."""

from timecapsule.messages.wording import plural, text

# Inviting.
INVITE_OTHERS = text("Invite others to write")
WHO_GETS_THEM = text("I'll make a link that lets others write. Who are their letters for?")
EACH_TO_THEMSELVES = text("Each to themselves")
HOW_TO_FIX_THE_DAY = text('Each writer picks a day, unless you fix one like "/together 14 June 2031".')
DAY_IS_FIXED = text("The letters arrive on {due}.")
WHOSE_NAME = text("Who are the letters for? Send their name.")
FOR_THEM = text("Letters for {name}")
FOR_YOU = text("Letters for you")
FOR_THEMSELVES = text("Letters to their own writers")
SHARE = text("Send this link to those who should write. It's open until {day}:\n{link}")
NOT_THE_CARD = text("It isn't the link for {name}, whose one card brings everyone's letters.")
BIRTHDAY_IS_SHARED = text("Writers get the birthday that you gave me for {name}.")
NOBODY_YET = text("Nobody has opened your invitation yet.")
IS_CLOSED = text("It's closed. The letters already sealed will still arrive.")
NAMES_ONLY = text("You see who has written, and never their words.")
LETTERS = plural("{count} letter", "{count} letters")
CLOSE = text("Close")
OPEN_AGAIN = text("Open again")
REMOVE = text("Remove {name}")
CONFIRM_REMOVE = text(
    "Remove {name}? They can write no more here. Their letters stay theirs, and no card of yours brings them."
)
YES_REMOVE = text("Yes, remove")
REMOVED = text("I've removed {name}.")
SEE_INVITATION = text("See the invitation")
NEW_WRITERS = text("New under your invitation: {names}.")
TOO_MANY_OPEN = text(
    "You've reached my limit of open invitations, which is {limit}. Close one under /together first."
)
CARD_UNUSED = text("Another writer's letter to {name} is due, but nobody has opened the link. It will wait.")
ONLY_THE_INVITER = text("Only whoever invited you can invite others to write to {name}.")
OTHERS_STILL_ARRIVE = text("Letters that others wrote under your invitations are theirs, and are not erased.")

# Writing under one.
INVITES_FOR = text("{inviter} invites you to write a letter to {name}.")
INVITES_FOR_YOURSELF = text("{inviter} invites you to write a letter to your future self.")
WHAT_THEY_SEE = text(
    "{inviter} sees your name and how many letters you seal, and can't read them before they arrive."
)
WRITE_THEN_SEAL = text("Write in as many messages as you like, and then tap Seal it.")
WRITE_ANOTHER = text("Write another")
CLOSED = text("That invitation is closed. Whoever made it can open it again.")
FULL = text("That invitation is full: my limit of writers is {limit}.")
YOU_WERE_REMOVED = text("Whoever made that invitation has removed you from it.")
TOO_MANY_LETTERS = text("You've reached my limit of letters for a guest, which is {limit}.")
NO_ROOM = text("Whoever invited you has no room left for that, so I've left it here.")
KEPT = text("Your words are kept as a draft.")
YOU_ARE_THE_READER = text("That invitation is for writing to you, so there's nothing for you to do.")
YOU_ARE_A_WRITER = text(
    "You write to {name}, so this card isn't for you. If you are {name}, take that name off your /people "
    "first."
)
BY_THEIR_CARD = text("You need no link: whoever invited you has the card that brings it.")
ON_A_SHARED_CARD = text("by invitation")
OWN_LINK = text("Use a link of my own")
CONFIRM_OWN_LINK = text(
    "Your letters for {name} would leave the shared card, and wait for whoever opens your own link. Shall I?"
)
CUT_OFF = text(
    "You've been removed from the invitation to write to {name}. Your letters stay yours, and wait under "
    "your own link."
)
CARD_OPENED = text(
    "Someone has opened the card for {name}, and gets your letters from 24 hours on. If you doubt that it's "
    "them, tap below."
)
NOBODY_HAS_THE_CARD = text(
    "The day has come for your letter to {name}, but nobody has opened the card. It will wait."
)
OTHERS_HAVE_WRITTEN = text(
    "Hello. Letters have been left for you here. Each stays sealed until its day, and then I'll bring it to "
    "this chat. Nothing comes for the first 24 hours."
)
OTHERS_TOO = text("Others may have written too, and the same card brings their letters.")
PRIVACY = text(
    "I store any birthday that you give me for someone. If you write under an invitation, its maker sees "
    "your name and how many letters you seal, and decides who gets its card."
)
