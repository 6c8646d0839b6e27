"""The words of the book, and what the bot says about making one."""

from datetime import date
from typing import NamedTuple

from timecapsule.domain.capsule import Kind
from timecapsule.domain.content import MediaKind
from timecapsule.messages.dates import SHORT_WEEKDAYS, day_text
from timecapsule.messages.wording import Text, plural, text, text_in

WHICH_YEAR = text("Which year? Send one, such as {year}, or tap a button.")
ALL_YEARS = text("All years")
MAKING_BOOK_OF = text("I'm making a book of your {year}. It will be here in a moment.")
NOTHING_FROM = text("I have no diary entries or opened capsules from {year}.")
CAPTION = text("Your book. Open it in a browser to read or print it.")
PICTURES_LEFT_OUT = plural(
    "I had to leave out {count} picture to stay under 50 MB.",
    "I had to leave out {count} pictures to stay under 50 MB.",
)
RECORDINGS_LEFT_OUT = plural(
    "There was no room for {count} recording.", "There was no room for {count} recordings."
)
FILES_LOST = plural("I couldn't find {count} file any more.", "I couldn't find {count} files any more.")
TOO_BIG = text("Your words alone come to more than the 50 MB that Telegram lets me send. They're all safe.")
TOO_SLOW = text("I couldn't put so much together in one go. Nothing is lost.")
# Translators: in this and the next, {command} is a command with a year, such as /book 2027.
ONE_YEAR_AT_A_TIME = text("More fits if you take one year at a time: tap one, or send {command}.")
A_ZIP_HOLDS_MORE = text("A zip holds more: send {command}.")
FAILED = text("I couldn't get your book to you. Nothing is lost; send /book to try again.")

TITLE = text("Time Capsule")
NOTHING_TO_READ = text("Nothing to read yet. Diary entries and opened capsules will be here.")
GATHERED_ON = text("Gathered on {date}")
CONTENTS = text("Contents")

# Translators: this and the next three stand alone, as totals.
LETTER_COUNT = plural("{count} letter", "{count} letters")
INTERVIEW_COUNT = plural("{count} interview", "{count} interviews")
ENTRY_COUNT = plural("{count} diary entry", "{count} diary entries")
CAPSULE_COUNT = plural("{count} capsule", "{count} capsules")

IN_ANSWER_TO = {
    Kind.LETTER: text("In answer to the letter of {date}"),
    Kind.INTERVIEW: text("In answer to the interview of {date}"),
}
LETTER_FROM = text("A letter from {signature}")
LETTER_TO = text("Letter to {name}")
IN_ANSWER_TO_ANOTHER = text("In answer to the letter that {signature} wrote on {date}")
LETTER_HEADING = text("A letter to the future")
OPENED_THE_SAME_DAY = text("Opened the same day")
OPENED_LATER = text("Opened {duration} later, on {date}")

# Translators: this and the next three stand under a diary entry, in the book and in the chat.
PLACE = text("Place: {place}")
MOOD = text("Mood: {mood}")
ACTIVITIES = text("Activities: {activities}")
TAGS = text("Tags: {tags}")

INTERVIEW_HEADING = text("The interview")
WHERE_THE_ANSWERS_ARE = text("Its answers are under Interviews.")
INTERVIEWS = text("Interviews")
INTERVIEWS_IN_CONTENTS = text("ten questions, year by year")
INTERVIEWS_SUBTITLE = text("Ten questions, year by year")
NOT_ANSWERED = text("Not answered")

STILL_SEALED = text("Still sealed")
STILL_SEALED_SUBTITLE = text("These keep their words until their day")
SEALED_COLUMNS = (text_in("column", "Capsule"), text_in("column", "Written"), text_in("column", "Opens"))
KIND_NAMES = {Kind.LETTER: text("Letter"), Kind.INTERVIEW: text("Interview")}
NOT_FINISHED = text("Not finished")


class FileWording(NamedTuple):
    """What is said of one kind of file, with and without its name and its size."""

    label: Text
    label_with_name: Text
    left_out: Text
    left_out_with_size: Text
    left_out_with_name: Text
    left_out_with_name_and_size: Text


FILES = {
    MediaKind.PHOTO: FileWording(
        text("Photo"),
        text("Photo: {name}"),
        text("Photo was left out, as it did not fit in the export."),
        text("Photo ({size}) was left out, as it did not fit in the export."),
        text("Photo: {name} was left out, as it did not fit in the export."),
        text("Photo: {name} ({size}) was left out, as it did not fit in the export."),
    ),
    MediaKind.VIDEO: FileWording(
        text("Video"),
        text("Video: {name}"),
        text("Video was left out, as it did not fit in the export."),
        text("Video ({size}) was left out, as it did not fit in the export."),
        text("Video: {name} was left out, as it did not fit in the export."),
        text("Video: {name} ({size}) was left out, as it did not fit in the export."),
    ),
    MediaKind.ANIMATION: FileWording(
        text("Animation"),
        text("Animation: {name}"),
        text("Animation was left out, as it did not fit in the export."),
        text("Animation ({size}) was left out, as it did not fit in the export."),
        text("Animation: {name} was left out, as it did not fit in the export."),
        text("Animation: {name} ({size}) was left out, as it did not fit in the export."),
    ),
    MediaKind.VOICE: FileWording(
        text("Voice note"),
        text("Voice note: {name}"),
        text("Voice note was left out, as it did not fit in the export."),
        text("Voice note ({size}) was left out, as it did not fit in the export."),
        text("Voice note: {name} was left out, as it did not fit in the export."),
        text("Voice note: {name} ({size}) was left out, as it did not fit in the export."),
    ),
    MediaKind.VIDEO_NOTE: FileWording(
        text("Video note"),
        text("Video note: {name}"),
        text("Video note was left out, as it did not fit in the export."),
        text("Video note ({size}) was left out, as it did not fit in the export."),
        text("Video note: {name} was left out, as it did not fit in the export."),
        text("Video note: {name} ({size}) was left out, as it did not fit in the export."),
    ),
    MediaKind.AUDIO: FileWording(
        text("Audio"),
        text("Audio: {name}"),
        text("Audio was left out, as it did not fit in the export."),
        text("Audio ({size}) was left out, as it did not fit in the export."),
        text("Audio: {name} was left out, as it did not fit in the export."),
        text("Audio: {name} ({size}) was left out, as it did not fit in the export."),
    ),
    MediaKind.STICKER: FileWording(
        text("Sticker"),
        text("Sticker: {name}"),
        text("Sticker was left out, as it did not fit in the export."),
        text("Sticker ({size}) was left out, as it did not fit in the export."),
        text("Sticker: {name} was left out, as it did not fit in the export."),
        text("Sticker: {name} ({size}) was left out, as it did not fit in the export."),
    ),
    MediaKind.DOCUMENT: FileWording(
        text("File"),
        text("File: {name}"),
        text("File was left out, as it did not fit in the export."),
        text("File ({size}) was left out, as it did not fit in the export."),
        text("File: {name} was left out, as it did not fit in the export."),
        text("File: {name} ({size}) was left out, as it did not fit in the export."),
    ),
}
MOTION = text("The live photo in motion")
MOTION_LEFT_OUT = text("The live photo's motion was left out, as it did not fit in the export.")
# Translators: it stands under the name of a file.
NOT_IN_THIS_BOOK = text("Not in this book.")
HOW_TO_GET_IT = text("To get it, send the bot {command}")
# Translators: {number} is 1.5.
MEGABYTES = text("{number} MB")

_SHORT_MONTHS = (
    text_in("short month", "Jan"),
    text_in("short month", "Feb"),
    text_in("short month", "Mar"),
    text_in("short month", "Apr"),
    text_in("short month", "May"),
    text_in("short month", "Jun"),
    text_in("short month", "Jul"),
    text_in("short month", "Aug"),
    text_in("short month", "Sep"),
    text_in("short month", "Oct"),
    text_in("short month", "Nov"),
    text_in("short month", "Dec"),
)
# Translators: {day} is a number, and {month} has the form that it takes in a date.
_DAY_AND_MONTH = text("{day} {month}")


def short_month(day: date) -> Text:
    return _SHORT_MONTHS[day.month - 1]


def short_weekday(day: date) -> Text:
    return SHORT_WEEKDAYS[day.weekday()]


def day_and_month(day: date) -> Text:
    """A date without its year. The month has the form that it takes in a full date."""
    return _DAY_AND_MONTH(**day_text(day).values)
