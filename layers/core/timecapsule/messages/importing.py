"""Bringing a diary along from another app."""

from timecapsule.domain.imports import App, ImportProblem, Omission
from timecapsule.messages.wording import plural, text

SEND_THE_FILE = text(
    "Export your diary from the app that has it now, and send me that file, zipped or not. "
    "I'll say what I found before I keep anything."
)
FORMATS = text(
    "I can read:\n"
    "• Day One: the JSON export\n"
    "• Apple Journal: the exported folder, zipped\n"
    "• Daylio: the CSV export\n"
    "• jrnl: the journal's text file, or its JSON export\n"
    "• Obsidian and other notes: a zip of Markdown or text files with dates in their names\n"
    "• Telegram: result.json, for your Saved Messages\n"
    "• Time Capsule: the zip from /export"
)
LOOKING = text("Let me look through it.")
LOOKING_UNASKED = text(
    "That may be a diary from another app, so I'm looking through it. To keep just the file, tap below."
)
STILL_LOOKING = text("It's a big one: I've looked through {percent}% so far, and I'm carrying on.")
TOO_BIG = text(
    "Telegram lets me fetch files of up to {megabytes} MB, and this one is bigger. Export it without its "
    "pictures, or a few years at a time. Or give it to whoever runs this bot, who can bring in all of "
    "it with:\n{command}"
)
TOO_MANY_WAITING = plural(
    "I'm still busy with {count} file of yours. Send the rest later, or all in one zip.",
    "I'm still busy with {count} files of yours. Send the rest later, or all in one zip.",
)
FILE_GONE = text("I can't get at that file any more. Please send it again.")

APPS = {
    App.DAY_ONE: text(
        "From Day One. I don't import weather, step counts, music, favourite stars or journal names."
    ),
    App.APPLE_JOURNAL: text(
        "From Apple Journal. If it has music, podcasts, contacts or maps, I don't import those."
    ),
    App.DAYLIO: text("From Daylio. If you rated things on Daylio's scales, I don't import those ratings."),
    App.JRNL: text("From jrnl. If you starred entries, I import them without the star."),
    App.NOTES: text(
        "From dated notes. If they have hidden folders, or blocks for plug-ins such as searches and time "
        "tracking, I don't import those."
    ),
    App.TELEGRAM: text("From Telegram's Saved Messages. If they have emoji reactions, I don't import those."),
    App.TIME_CAPSULE: text("From a Time Capsule export. I don't import its settings."),
}
FOUND = plural(
    "I found {count} entry, from {first} to {last}.", "I found {count} entries, from {first} to {last}."
)
FOUND_ON_ONE_DAY = plural(
    "I found {count} entry, written on {day}.", "I found {count} entries, written on {day}."
)
WITH_FILES = plural("{count} picture or other file comes too.", "{count} pictures or other files come too.")
NOTHING_NEW = text("I found nothing new to add to your diary.")
LEAVING_OUT = text("Left out:")
OMISSIONS = {
    Omission.ALREADY_THERE: plural(
        "• {count} that is already in your diary", "• {count} that are already in your diary"
    ),
    Omission.NO_WORDS: plural(
        "• {count} with nothing written in it", "• {count} with nothing written in them"
    ),
    Omission.ONLY_FILES: plural(
        "• {count} with a picture or a recording but no words",
        "• {count} with pictures or recordings but no words",
    ),
    Omission.ONLY_DETAILS: plural(
        "• {count} with a mood, a place, tags or activities but no words",
        "• {count} with moods, places, tags or activities but no words",
    ),
    Omission.NO_DATE: plural(
        "• {count} with no date that I can read", "• {count} with no date that I can read"
    ),
    Omission.TOO_LONG: plural(
        "• {count} that is too long, at over 350 KB", "• {count} that are too long, at over 350 KB"
    ),
    Omission.NOT_UTF8: plural(
        "• {count} file that isn't saved as UTF-8", "• {count} files that aren't saved as UTF-8"
    ),
    Omission.FORWARD: plural("• {count} forwarded message", "• {count} forwarded messages"),
    Omission.OTHER_CHAT: plural("• {count} chat with other people", "• {count} chats with other people"),
    Omission.NOTICE: plural(
        "• {count} notice from Telegram itself", "• {count} notices from Telegram itself"
    ),
    Omission.UNSUPPORTED: plural(
        "• {count} of a kind that I can't keep, such as a poll or a map",
        "• {count} of kinds that I can't keep, such as polls or maps",
    ),
    Omission.CAPSULE: plural(
        "• {count} capsule, since only the diary comes back in",
        "• {count} capsules, since only the diary comes back in",
    ),
    Omission.INNER_ZIP: plural("• {count} zip inside the zip", "• {count} zips inside the zip"),
    Omission.FILE_MISSING: plural(
        "• {count} picture or recording that isn't in this file",
        "• {count} pictures or recordings that aren't in this file",
    ),
    Omission.FILE_UNCLEAR: plural(
        "• {count} picture or recording whose name fits several files",
        "• {count} pictures or recordings whose names fit several files",
    ),
    Omission.FILE_TOO_BIG: plural("• {count} file of over 20 MB", "• {count} files of over 20 MB"),
    Omission.TOO_MANY_FILES: plural(
        "• {count} file past the 20 that an entry can hold",
        "• {count} files past the 20 that an entry can hold",
    ),
    Omission.PROPERTY: plural(
        "• {count} property from the top of a note", "• {count} properties from the top of notes"
    ),
    Omission.OTHER_FILE: plural(
        "• {count} other file, which none of these entries shows",
        "• {count} other files, which none of these entries shows",
    ),
}
NOTHING_KEPT_YET = text("Nothing is kept until you tap.")
NO_ROOM = text(
    "That needs {needed} MB, and only {free} MB of your {megabytes} MB is free. Export it without its "
    "pictures, or ask whoever runs this bot for more room."
)
IMPORT = text("Import")
WITH_WORDLESS = text("Import even those with no text")
WHICH_DAY = text("This file writes its dates in digits alone. Which day is {written}?")

IMPORTING = text("Bringing it in. A large diary takes a few minutes, and I'll tell you when it's done.")
ALREADY_IMPORTING = text("I'm on it, and I'll tell you when it's done.")
PROGRESS = plural(
    "{percent}% done, with {count} entry in so far. I'm carrying on.",
    "{percent}% done, with {count} entries in so far. I'm carrying on.",
)
IMPORTED = plural("Imported {count} entry.", "Imported {count} entries.")
WHAT_NEXT = text('Ask me about it ("when did we move house?"), or try /onthisday.')
STOPPED = plural(
    "I stopped after {count} entry. Send the file again to add the rest, with nothing doubled.",
    "I stopped after {count} entries. Send the file again to add the rest, with nothing doubled.",
)
KEPT_FAILING = text("Something kept going wrong with that file.")
UNDO = text("Undo")
OFFER_UNDO = text("Take everything from that import out of your diary again?")
UNDOING = text("Taking that import out again.")
UNDONE = plural(
    "Undone: I removed {count} entry. The rest of your diary is as it was.",
    "Undone: I removed {count} entries. The rest of your diary is as it was.",
)
NOTHING_TO_UNDO = text("Nothing from that import is in your diary any more.")

PROBLEMS = {
    ImportProblem.UNKNOWN: text("I found no diary that I know in that file."),
    ImportProblem.EMPTY: text("That file is empty. Try exporting it again."),
    ImportProblem.DAMAGED_ZIP: text("That zip is damaged or cut short. Try exporting it again."),
    ImportProblem.DAMAGED_FILE: text(
        "{file} is damaged or cut short at line {line}. Try exporting it again."
    ),
    ImportProblem.PASSWORD: text("That zip has a password. Unpack it, and zip it again without one."),
    ImportProblem.COMPRESSION: text(
        "That zip has an unusual compression. Unpack it, and zip it again with your system's own tool."
    ),
    ImportProblem.NOT_UTF8: text(
        '{file} isn\'t saved as UTF-8, so I might misread its letters. Save it as "UTF-8" or "CSV UTF-8", '
        "or send the app's own export."
    ),
    ImportProblem.NAMES_NOT_UTF8: text(
        "The file names in that zip are in an encoding other than UTF-8, so I would misread them. Zip the "
        "folder again with UTF-8 names: in 7-Zip, put cu=on under Parameters."
    ),
    ImportProblem.CHAT_LOG: text("{file} looks like a chat, and I leave chats with other people alone."),
    ImportProblem.INNER_ZIP: text("That zip holds another zip, {file}. Send me the inner one."),
    ImportProblem.TOO_BIG_UNPACKED: text("That's more than {megabytes} MB unpacked, which is my limit."),
    ImportProblem.TOO_MANY_ENTRIES: plural(
        "That's more than {limit} entry, which is my limit for one file.",
        "That's more than {limit} entries, which is my limit for one file.",
        counted_by="limit",
    ),
    ImportProblem.TOO_MANY_FILES: plural(
        "That zip holds more than {limit} file, which is my limit.",
        "That zip holds more than {limit} files, which is my limit.",
        counted_by="limit",
    ),
    ImportProblem.TOO_MANY_RECORDS: plural(
        "That's more than {limit} line or record, which is my limit.",
        "That's more than {limit} lines or records, which is my limit.",
        counted_by="limit",
    ),
    ImportProblem.RECORD_TOO_LONG: text(
        "In {file}, the record at line {line} runs on for more than a million characters, which is my limit. "
        "Try exporting it again."
    ),
    ImportProblem.TOO_DEEP: text("{file} is nested more deeply than I can follow. Try exporting it again."),
    ImportProblem.NEWER_EXPORT: text(
        "That export is from a newer Time Capsule. Ask whoever runs this bot to upgrade it."
    ),
    ImportProblem.NO_SAVED_MESSAGES: text(
        "That Telegram export has no Saved Messages, and I leave chats with other people alone. In Telegram "
        "Desktop, open Saved Messages and export its history as JSON."
    ),
    ImportProblem.TELEGRAM_HTML: text(
        "That's Telegram's HTML export. Export it again, with JSON as the format."
    ),
    ImportProblem.DAYLIO_BACKUP: text(
        "That's a Daylio backup. In Daylio, export your entries as CSV instead."
    ),
    ImportProblem.DAYLIO_COLUMNS: text('{file} has no column "note", where Daylio keeps your words.'),
}
IN_PARTS = text(
    "Export it a few years at a time, or give it to whoever runs this bot, who can bring in more "
    "with:\n{command}"
)
