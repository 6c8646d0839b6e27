"""The words of recall, /onthisday, /compare, the counts and the year."""

from typing import NamedTuple

from timecapsule.domain.capsule import Kind
from timecapsule.messages.wording import Text, plural, text, text_in

NO_RECORD = text("I don't have a record of that — can you tell me more?")
NOTHING_TO_SEARCH = text(
    'No diary entries to search yet. To add one, send "diary:" and a few words about your day.'
)
WHAT_TO_LOOK_FOR = text("What shall I look for? Give me a name, a place or a topic.")
NO_MORE_MATCHES = text("That's all I found. Try another name, place or topic.")

WORDS_ALONE = text(
    "I can't search by meaning here, so I'm searching by words alone. Try the words you wrote."
)

ONLY_THE_NEWEST = text(
    "Your diary is past my limit, so I searched only its newest {millions} million characters."
)

# Never "yes": the entry may say that it did not happen.
FOUND = text("I found this.")
EARLIEST = text("This is the earliest I found.")
LATEST = text("This is the latest I found.")
MORE_MATCHES = text("There's more.")
NOTHING_WITH = text("I have nothing with {words} in it.")
NOTHING_WITH_ALL = text("I have nothing with {words} together.")
ONE_OR_ANOTHER = text("{some} or {last}")
ONE_AND_ANOTHER = text("{some} and {last}")
MIGHT_BE_RELATED = text("I found something that might be related.")
IF_THAT_IS_NOT_IT = text("If that's not it, ask again with a name, a place or a date.")
NO_WORDS = text("(no words)")

IN_THEIR_OWN_WORDS = text("On why it mattered:")
SEALED_IT = text("You sealed it to read later.")
WROTE_BACK = text("You wrote back to it on {date}.")
ANNIVERSARY = plural(
    "This week it's {count} year since {date}.", "This week it's {count} years since {date}."
)
LAST_WROTE = text("The last that you wrote yourself is from {date}.")
INVITATION = text("Anything to add? Reply to this message, and I'll keep it in your diary.")
READ_IN_FULL = text("Read in full")
CLOSEST_ENTRIES = text("Closest entries")


class Leads(NamedTuple):
    """The line above a quotation. "Same day" means the day of the quotation before it."""

    good: Text
    loose: Text
    good_same_day: Text
    loose_same_day: Text


LEADS = {
    "entry": Leads(
        text("On {date}, {ago}, you wrote:"),
        text("On {date}, {ago}, you wrote (a looser match):"),
        text("On {date}, that same day, you wrote:"),
        text("On {date}, that same day, you wrote (a looser match):"),
    ),
    "letter": Leads(
        text("On {date}, {ago}, you wrote in a letter to yourself:"),
        text("On {date}, {ago}, you wrote in a letter to yourself (a looser match):"),
        text("On {date}, that same day, you wrote in a letter to yourself:"),
        text("On {date}, that same day, you wrote in a letter to yourself (a looser match):"),
    ),
    "interview": Leads(
        text("On {date}, {ago}, you said in your interview:"),
        text("On {date}, {ago}, you said in your interview (a looser match):"),
        text("On {date}, that same day, you said in your interview:"),
        text("On {date}, that same day, you said in your interview (a looser match):"),
    ),
}

LEADS_FROM_ANOTHER = Leads(
    text("On {date}, {ago}, {author} wrote to you:"),
    text("On {date}, {ago}, {author} wrote to you (a looser match):"),
    text("On {date}, that same day, {author} wrote to you:"),
    text("On {date}, that same day, {author} wrote to you (a looser match):"),
)

WROTE_IN_THAT_TIME = plural(
    "You wrote {count} entry in that time, from {first} to {last}.",
    "You wrote {count} entries in that time, from {first} to {last}.",
)
ALWAYS_IN = text("Always in {month}.")

NOTHING_ON_THIS_DAY = text('Nothing from this date in earlier years. Write a "diary:" entry for next year.')
ON_THIS_DAY = text("On this day:")
NOTHING_ON_THAT_DAY = text("Nothing from {date}, in any year.")
ON_THAT_DAY = text("On {date}, over the years:")
WHICH_DAY = text(
    "I couldn't read that as one day. Try /onthisday 14 March, or /recall June 2028 for a month."
)
LATEST_ON_THIS_DAY = text("These are the latest {shown} of {total} (/export has all).")
IN_YOUR_DIARY = text("{date}, {ago}, in your diary:")
IN_YOUR_CAPSULE = {
    Kind.LETTER: text("{date}, {ago}, in your letter:"),
    Kind.INTERVIEW: text("{date}, {ago}, in your interview:"),
}
IN_ANOTHERS_LETTER = text("{date}, {ago}, in a letter from {author}:")
NOTHING_TO_COMPARE = text('No interview has come back yet to compare. Say "interview me" to seal one.')
QUOTATION = text('"{words}"')

ANOTHER = text_in("entry", "Another")
NO_OTHER_ENTRY = text("That's every entry in your diary.")
NO_ENTRIES_THEN = text("You have no diary entries from that time.")
ENTRIES_ON_ONE_DAY = plural(
    "You have {count} entry, from {date}.", "You have {count} entries, all from {date}."
)
ENTRIES_FROM_TO = plural(
    "You have {count} entry, from {first} to {last}.", "You have {count} entries, from {first} to {last}."
)
MENTIONS_ON_ONE_DAY = plural("I count {count} entry, on {date}.", "I count {count} entries, all on {date}.")
MENTIONS_FROM_TO = plural(
    "I count {count} entry, the first on {first} and the last on {last}.",
    "I count {count} entries, the first on {first} and the last on {last}.",
)
ONLY_IN_A_QUESTION = text("Your interview has {words}, but nothing that you wrote yourself does.")

NO_INTERVIEW_YET = text("You haven't finished an interview yet. /interview takes you to the questions.")
NO_INTERVIEW_THEN = text("You have no interview from {year}. /interview starts one now.")
YOUR_YEAR = text("Your {year}")
NOTHING_THAT_YEAR = text("I have nothing from {year} to look back on.")
ENTRY_COUNT = plural("{count} entry", "{count} entries")
# Those that are still sealed are never counted.
LETTERS_WRITTEN = plural(
    "{count} letter written that has since come back", "{count} letters written that have since come back"
)
LETTERS_OPENED = plural("{count} letter opened", "{count} letters opened")
MAKE_IT_A_BOOK = text("Make it a book")
