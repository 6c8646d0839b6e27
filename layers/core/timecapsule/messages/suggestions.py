"""What the bot offers to do for a request in plain words."""

from timecapsule.messages.wording import text

# By the names in `scripts/examples/`. The questions in `trust.py` are their own labels.
LABELS = {
    "help": text("Help"),
    "settings": text("Settings"),
    "write": text("Write a letter"),
    "write_to": text("Write to someone"),
    "prompt": text("Give me an idea"),
    "interview": text("Start the interview"),
    "questions": text("My interview questions"),
    "diary": text("Write a diary entry"),
    "daily": text("Set the evening question"),
    "skip": text("No entry tonight"),
    "entries": text("Show my entries"),
    "delete_entry": text("Delete an entry"),
    "postscript": text("Add to a sealed letter"),
    "list": text("My capsules"),
    "postpone": text("Postpone a capsule"),
    "delete": text("Delete a capsule"),
    "people": text("People I write to"),
    "together": text("Write with others"),
    "opened": text("Letters that came back"),
    "recall": text("Search my diary"),
    "onthisday": text("This day in other years"),
    "compare": text("Compare my answers"),
    "timezone": text("Change time zone"),
    "hour": text("Change the delivery hour"),
    "quiet": text("Set my quiet hours"),
    "away": text("Pause deliveries"),
    "knock": text("Ask before opening"),
    "birthday": text("Set my birthday"),
    "language": text("Change language"),
    "calendar": text("Connect a calendar"),
    "now": text("What's on today"),
    "leave": text("When to leave"),
    "import": text("Import a diary"),
    "export": text("Export everything"),
    "book": text("Make my book"),
    "keepsake": text("Keep a copy"),
    "forgetme": text("Erase my account"),
}

OFFER_DAILY_AT = text("Shall I ask you each day what happened?")
ASK_AT = text("Ask me at {hour}")
OFFER_TO_STOP_DAILY = text("Shall I stop asking each evening?")
DAILY_IS_ALREADY_OFF = text("The evening question is already off. /daily turns it on.")
