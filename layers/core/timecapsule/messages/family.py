"""One recipient, whatever they are called, and their birthday."""

from timecapsule.messages.wording import text

# Whom a letter is for.
AND = text("{names} and {last}")
IS_NEW = text("{name} is new on your list.")
NEW_NAME_ON_LIST = text("That's someone new on your list.")
SEAL_AS_A_LETTER = text("Shall I seal that as a letter?")
SEAL_AS_A_LETTER_FOR = text("Shall I seal that as a letter for {name}?")
OFFER_TO_TAKE_BACK = text("That letter goes to {name}. Shall it return to you instead?")
COPY_FOR_YOU = text("A copy returns to you too.")
WILL_ASK_WHO = text("Before I seal it, I'll ask who it's for.")
WHAT_NAME = text("What's their name? I've kept the letter, and the name goes on their card.")
WHICH_ONE = text("Who do you mean by {name}? Tap one, or send their name.")
SOMEONE_NEW = text("Someone new: {name}")
ONE_NAME = text("I need one person's own name, such as Mia.")
CHANGE_RECIPIENT = text("Change recipient")
# Translators: a button that makes a letter return to its writer.
ME = text("Me")
LINK_FOR = text("Link for {name}")
NOT_JOINED_YET = text("{name} hasn't joined yet. The same link and card bring this letter too.")
WRITE_TO = text("Write to {name}")

# Their page.
RENAME = text("Rename")
NEW_NAME = text("What shall I call {name}? Their link and card stay good.")
RENAMED = text("I'll call them {name} from now on.")
NAME_TAKEN = text("You already write to {name}. If that's the same person, tap below.")
SAME_PERSON = text("Same person as…")
SAME_AS_WHOM = text("Who is the same person as {name}?")
LIKELY_PAIR = text("{name} and {other} may be one person, whose card brings only some of the letters.")
MERGE_PAIR = text("Merge {name} and {other}")
OFFER_TO_MERGE = text("Shall I put their letters together, under one name?")
CONFIRM_MERGE = text(
    "Are {name} and {other} one person? Either card will then bring all their letters. This can't be undone."
)
YES_MERGE = text("Yes, one person")
MERGED = text("All those letters are now for {name}, and whichever card is opened first brings them.")
TWO_ACCOUNTS = text(
    "Two different accounts have joined as these, so make a new link for the wrong one first."
)
CANNOT_MERGE = text(
    "These have more cards than I can join together. Use Change recipient on the letters instead."
)

# Opening a link by mistake.
NOT_ME = text("That's not me")
OFFER_TO_GIVE_BACK = text("If you opened someone else's link, tap below. It will still work for them.")
GAVE_BACK = text("Thank you. I've given the link back, and it still works for the right person.")
GIVEN_BACK = text(
    "Someone opened the link for {name} by mistake, and has given it back. The card is still good."
)
SEALED_UNTIL_ITS_DAY = text(
    "A letter for you stays sealed until its day, so I can't tell you what's to come."
)
WHOSE_TO_STOP = text("Whose letters shall I stop?")

# Their birthday.
WHEN_BORN = text('When was {name} born? Tell me like "14 March 2022", and I\'ll remember it.')
BIRTHDAY = text("Birthday")
BIRTHDAY_IS = text("{name}'s birthday is {birthday}.")
OFFER_BIRTHDAY = text("Shall I keep that as the birthday of {name}?")
WHOSE_BIRTHDAY = text("Whose birthday shall I keep that as?")
KEEP_BIRTHDAY = text("Keep {birthday}")
FORGET_BIRTHDAY = text("Forget the birthday")
BIRTHDAY_FORGOTTEN = text("I've forgotten the birthday of {name}.")
NEXT_BIRTHDAY = text("Next birthday")
EIGHTEENTH = text("18th birthday")
REMIND_YEARLY = text("Remind me each year")
STOP_REMINDING = text("Stop reminding me")
WILL_REMIND = text("I'll remind you a week before each birthday.")
WONT_REMIND = text("I won't remind you of that birthday.")
BIRTHDAY_SOON = text("🎂 {name} has a birthday on {day}. Would you like to write this year's letter?")
