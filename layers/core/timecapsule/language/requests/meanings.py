"""What plain words can ask for, in any language."""

from enum import Enum, auto
from typing import NamedTuple


class Meaning(Enum):
    """What a plain message asks for. A comment names the argument, where there is one.

    Rules are tried in this order, and every language lists them in it. The first that matches wins, so a
    narrow meaning goes above a wide one that would take its words.
    """

    YES = auto()
    NO = auto()
    HELP = auto()
    THANKS = auto()
    FORGET = auto()
    UNDO = auto()
    # From here to STOP_DAILY, the rules are in each language's `asking.py`.
    IF_BOT_ENDS = auto()
    IF_I_DIE = auto()
    IF_LINK_UNOPENED = auto()
    IF_ACCOUNT_CHANGES = auto()
    COST = auto()
    EMAIL = auto()
    CHANGE_SEALED = auto()  # Whether a letter can be opened early, or corrected.
    FOR_ME = auto()  # The letter just sealed for someone else was meant for its writer.
    WRONG_LINK = auto()
    SAME_PERSON = auto()
    FROM_WRITERS = auto()  # A reader asks after the letters that others have left.
    FROM_INVITED = auto()  # An inviter asks who has written.
    PROMPT = auto()  # An idea for what to write.
    SETTINGS = auto()
    KEEPSAKE = auto()
    DELETE_AN_ENTRY = auto()  # Its subject or its day.
    BOOK = auto()  # The year, if one is given.
    STOP_DAILY = auto()
    PEEK = auto()
    LIST = auto()
    OPENED = auto()
    WRITE = auto()
    INTERVIEW = auto()
    DIARY = auto()
    TIME = auto()
    EXPORT = auto()
    PRIVACY = auto()
    LEAVE = auto()  # The words that name the event, if any do.
    CALENDAR = auto()
    SHOW_BIRTHDAY = auto()
    WORK_OUT_DATE = auto()  # The date.
    IMPORT = auto()
    DAILY = auto()  # The time of day, if one is given.
    LANGUAGE = auto()  # The language's name, if one is given.
    KNOCK = auto()
    QUESTIONS = auto()  # A question to add, if one is given.
    COMPARE = auto()
    LABEL = auto()  # The label.
    WRITE_BACK = auto()
    TOGETHER = auto()
    WRITE_TO = auto()  # The name, and perhaps a date after it.
    BACK = auto()
    HOUR = auto()  # The time of day, if one is given.
    BREAK = auto()  # How long, if that is said.
    REDATE = auto()  # The date, if one is given.
    BIRTHDAY = auto()  # The date.
    PLACE = auto()  # Words that may name a place or a zone.
    LATEST_ENTRIES = auto()
    RECALL = auto()  # The question, or the words to search for.
    POSTSCRIPT = auto()  # The words after "P.S.".
    SIGN = auto()  # The name. It is heard only in a draft, or just after one.
    DESPAIR = auto()


# Those with a rule among a language's `RULES`, and those with one among its `LEAD_RULES`.
WHOLE_MEANINGS = tuple(each for each in Meaning if each.value < Meaning.POSTSCRIPT.value)
LEAD_MEANINGS = (Meaning.POSTSCRIPT, Meaning.QUESTIONS)
# The lengths of a break that have one name in every language. The first is a break with no end.
BREAK_NAMES = ("", "tonight", "today", "this week", "this weekend", "this month")


class Intent(NamedTuple):
    meaning: Meaning
    argument: str = ""


class Shape(Enum):
    """How a message that fits no rule is put."""

    STATEMENT = auto()  # Or what people plainly ask themselves: "should I go?"
    ASKING = auto()  # A question or a request, which a diary may hold too.
    ASKING_THE_BOT = auto()  # One that speaks to the bot, or of what it keeps.


class DraftWord(Enum):
    DONE = auto()
    CANCEL = auto()


class Aside(Enum):
    """What is said to the bot in a draft. A comment names the argument, where there is one."""

    TAKE_BACK = auto()
    CHANGE_EARLIER = auto()  # A message that is named by what it says, which the bot cannot read.
    WAIT = auto()
    PAUSE = auto()
    RETURN = auto()
    WHO_READS = auto()
    BORN = auto()  # Words that may be the day on which "she" or "he" was.
    SHOW = auto()
    SOMEONE_ELSE = auto()
    DONE = auto()
    START_OVER = auto()
    SIGN = auto()  # Words that may be the writer's name.
    WHEN = auto()  # Words that may be a date.
    LETTER_IS_FOR = auto()  # Words that may be a name.
    THIS_IS_FOR = auto()  # The same, in a sentence that does not speak of the letter.
    ABOUT_THE_BOT = auto()
    NAMES_THE_BOT = auto()  # Or its capsules. It is an aside only if it is also a request.
    ANY_QUESTION = auto()  # It is an aside only if it is one of the questions about trust.


class InterviewWord(Enum):
    SKIP = auto()
    BACK = auto()
    PAUSE = auto()
    GREETING = auto()
