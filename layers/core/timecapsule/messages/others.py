"""Letters to other people: for their writer, for their reader, and on the card."""

from timecapsule.language.names import NameProblem
from timecapsule.messages.wording import plural, text

# Writing.
SEALED_FOR = text("Sealed. This goes to {name} on {due}.")
POSTPONED_FOR = text("Postponed. It now goes to {name} on {due}.")
NOW_GOES_TO = text("As it stands, this one goes to {name} on {due}.")
NO_PEEKING = text("No peeking! That one goes to {name} on {due}.")
HANDED_OVER = text("That letter has reached {name}, and is theirs now.")
TO = text("to {name}")
GIVE_LINK = text(
    "Give {name} this link, now or years from now. It works once, and whoever opens it "
    "first gets these letters:\n{link}"
)
USERNAME_IS_NOT_ENOUGH = text("Telegram doesn't let me write to a username, so they need a link.")
NEEDS_YOUR_YES = text("You once turned away whoever opened the link, so it waits for your yes under /people.")
HAS_REFUSED = text("{name} has stopped your letters, so it will wait. /people lets you make a new link.")
SIGNED_AS = text("It's signed {signature}. /people changes that, and has a card to print.")
FOR_SOMEONE_ELSE = text("For someone else")
FOR_ME = text("For me")
FOR_NAME = text("It's for {name}")
DRAFT_IS_FOR = text("It's for {name}.")
DRAFT_IS_FOR_YOU = text("It's for you.")
WHEN_FOR = text('When should it arrive? Tap below, or type a date like "in 2 years" or "14 March 2040".')
BEGINS_LIKE_ANOTHERS = text("If it's for someone else, tap below within ten minutes.")
DRAFT_MAY_BE_ANOTHERS = text(
    "I've kept that as a draft. It will return to you, unless you tap For someone else."
)
WHO_FOR = text("Who is it for? Send their name, or tap one. The name isn't sealed, and is only a label.")
NAME_BEFORE_DATE = text("That reads as a date, and I need their name first. Send it, or /cancel.")
BAD_NAME = {
    NameProblem.TOO_LONG: text("I can't use that name: my limit is three words and 40 characters."),
    NameProblem.NO_LETTERS: text("I can't use that name, because it has no letters in it."),
    NameProblem.CONTROL: text("I can't use that name, because it has a line break or a hidden character."),
    NameProblem.IS_A_LINK: text("I can't use that name, because it looks like an address or a command."),
    NameProblem.LOOKS_LIKE_A_DATE: text("I can't tell whether that's a name or part of the date."),
}
ANOTHER_NAME = text("Send another, or /cancel.")
TOO_MANY_RECIPIENTS = plural(
    "You've reached my limit of {count} recipient, so I haven't sealed that. /people lists them.",
    "You've reached my limit of {count} recipients, so I haven't sealed that. /people lists them.",
)
FORGETTING_DESTROYS = plural(
    "{count} letter is waiting for {names}, and would be destroyed too.",
    "{count} letters are waiting for {names}, and would be destroyed too.",
)
FORGETTING_ENDS_LINK = text(
    "Letters still to come from {signature} would reach you only if they gave you a new link."
)

# The list of recipients.
NOBODY_YET = text(
    "You haven't written to anyone else yet. It works even if they have no Telegram:\n{example}"
)
EXAMPLE = text("capsule: you were asleep on my arm | deliver to Lena on 3 May 2040")
YOUR_PEOPLE = text("You write to these people. Tap one for their link, a card to print, or how you sign.")
WAITING = plural("{count} letter waiting", "{count} letters waiting")
NOT_JOINED = text("not joined yet")
JOINED_AS = text("joined as {account}")
NOT_CONFIRMED = text("opened by {account}, who needs your yes")
SIGNED = text("Letters for {name} are signed {signature}.")
REFUSED = text("has stopped your letters")
CARD = text("Printable card")
NEW_LINK = text("Make a new link")
YES_NEW_LINK = text("Yes, a new link")
REMOVE = text("Take off the list")
CHANGE_SIGNATURE = text("Change my signature")
SIGN_DIFFERENTLY = text("Sign differently")
CONFIRM_NEW_LINK = text(
    "A new link ends the old one, and any card with it. Letters for {name} then wait for whoever opens "
    "the new one. Shall I?"
)
LINK_USED = text("{name} has already used the link, so it works for nobody else.")
OLD_LINK_ENDED = text("The old link no longer works.")
REMOVED = text("{name} is off your list, and their link no longer works.")
WHAT_SIGNATURE = text("How shall I sign your letters, for everyone? Send a name, such as Mum.")
WHAT_SIGNATURE_FOR = text(
    "How shall I sign your letters for {name}? Send a name, such as Mum. It's {signature} now."
)
OFFER_SIGNATURE = text("Shall I sign your letters for {name} as {signature}?")
SIGNATURE_NEEDS_A_READER = text(
    "I sign only letters to someone else. Tell me first who this one is for, by name, and then ask again."
)
SIGNATURE_SET_FOR = text(
    "Your letters for {name} will be signed {signature}, those already waiting included."
)
SIGNATURE_SET = text("Your letters will be signed {signature}, those already waiting included.")
CARD_CAPTION = text(
    "The card for {name}. Open it in a browser, and print it. Whoever has it can claim the letters."
)

# What the writer is told.
JOINED = text(
    "{account} has opened your link for {name}. Is that {name}? If I hear nothing for 24 hours, "
    "I'll take it that it is."
)
JOINED_AGAIN = text(
    "{account}, whom you once turned away, has opened your link for {name}. Nothing goes to them unless "
    "you say yes."
)
YES_THATS = text("Yes, that's {name}")
THATS_NOT = text("That's not {name}")
CONFIRMED = text("Good. Your letters will reach {name} on their days.")
TURNED_AWAY = text("I've turned them away, and they'll get nothing more from you.")
ARRIVED = text("📬 Your letter of {written} has reached {name}.")
WAS_FOR = text("It's the one you sealed for {due}.")
STOPPED = text(
    "{name} has asked me to stop your letters. Those still sealed are safe: /list lets you delete them, "
    "and /people makes a new link."
)
LEFT = text("{name} has left this bot, so your letters are waiting for them again.")
LEFT_WITH_NONE_WAITING = text("{name} has left this bot. If you write again, I'll give you a new link.")
DAY_HAS_COME = text(
    "The day has come for your letter to {name}, but nobody has opened the link. It will wait."
)

# Joining.
BAD_LINK = text(
    "Sorry, that link doesn't work. If you typed its code, check each letter. Otherwise, please ask "
    "whoever gave it to you for a new one."
)
OWN_LINK = text("That's your own link for {name}, and it's still unused. Give it to them.")
WELCOME = text(
    "Hello. {signature} has left letters for you here. Each stays sealed until the day they chose, and then "
    "I'll bring it to this chat."
)
FIRST_DAY = text(
    "I'll tell {signature} that you've joined. Nothing comes for the first 24 hours unless they confirm that "
    "it's you. After that no answer is needed, and you have nothing more to do."
)
UNTIL_THEY_CONFIRM = text("I'll tell {signature} that you've joined. Nothing comes until they confirm it.")
COME_BY_THEMSELVES = text("Letters from {signature} aren't listed here. Each arrives by itself on its day.")
WHEN_THEY_COME = text("I take your time zone to be {zone}, and deliver at {hour}. Change it with /timezone.")
GUEST = text(
    "You're here as a guest. Letters left for you arrive by themselves, /opened shows them again, and "
    "/timezone sets your time. To write your own, ask whoever runs this bot for its invite link."
)

# Delivery.
TITLE = text("📬 A letter from {signature}")
ON_TIME = text("Written on {written}, {age}. {signature} asked me to give you this today:")
LATE = text("Written on {written}, {age}. {signature} asked me to give you this on {due}:")
SIGNATURE = text("— {signature}, {written}")
AGAIN = text("📖 The letter that {signature} wrote on {written}, once more:")
FROM = text("from {signature}")
STOP = text("Stop these letters")
CONFIRM_STOP = text("Stop all letters from {signature}? They'll be told, and those you've had stay yours.")
YES_STOP = text("Yes, stop them")
KEEP_THEM_COMING = text("Keep them coming")
HAVE_STOPPED = text(
    "No more letters from {signature} will come. If you change your mind, ask them for a new link."
)
NOTHING_TO_STOP = text("No more letters are coming to you by the link that brought this one.")
WRITE_BACK = text(
    "What would you like to say? Your next message goes in your diary, beside the letter. It isn't sent to "
    "{signature}."
)
WAITS_FOR_YOU = text("A letter from {signature} is waiting for you to open it.")
OPEN_FROM = text("Open the letter from {signature}")

# The card.
CARD_TITLE = text("Letters for {name}")
CARD_FOR = text("For {name}")
CARD_FROM = text("from {signature}")
CARD_STORY = text(
    "Letters have been written for you, and sealed. Each will come to you on the day that its writer chose, "
    "and not before."
)
CARD_HOW = text("To receive them, scan this with your phone and tap Start in Telegram. Any day will do.")
CARD_BY_HAND = text("Or find {bot} in Telegram, and send it:")
CARD_IF_MOVED = text(
    "If that bot has gone, ask whoever ran it which bot keeps its letters now. The code works there too."
)
CARD_KEEP_SAFE = text("Keep this card safe: it works once, for whoever uses it first.")
CARD_MADE = text("Made on {day}")
