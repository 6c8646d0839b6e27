"""What the bot says when a capsule comes back, or of its own accord."""

from timecapsule.messages.wording import plural, text, text_in

LETTER_TITLE = text("📬 A letter from your past self")
ON_TIME = text("Written on {written}, {age}. You asked me to give you this today:")
LATE = text("Written on {written}, {age}. You asked me to give you this on {due}:")
LEFT_IDLE = text("Written on {written}, {age}. You never sealed this draft, so here it is as you left it:")
# Translators: the reader wrote this letter to themselves.
SIGNATURE = text("— You, {written}")
LETTER_AGAIN = text("📖 Your letter of {written}, once more:")

INTERVIEW_ON_TIME = text("🪞 One year ago today, this was you:")
INTERVIEW_OF = text("🪞 On {written}, this was you:")
NUMBERED_QUESTION = text("{number}. {question}")
YOU_SAID = text("You said:")
INTERVIEW_CLOSING = text(
    'How much of this is still true?\nReady for this year\'s interview? Say "interview me".'
)

OPENING_QUOTE = text_in("opening quotation mark", '"')
CLOSING_QUOTE = text_in("closing quotation mark", '"')

NUDGE_INTERVIEW = text('Your interview is waiting where you left it. Say "interview me" to go on.')
NUDGE_DRAFT = text("Your draft is waiting where you left it. Send /capsule to finish it.")
CARRY_ON = text("Carry on")

PLEASE_DELETE_IT = text(
    "Your words are safe with me, but Telegram wouldn't let me take your message out of this chat. "
    "Please delete it yourself, so there's nothing to peek at."
)
PLEASE_DELETE_SHOWN = text(
    "Something went wrong as I showed you your draft, so I may not be able to take that copy out "
    "of this chat. If it's still here once the letter is sealed, please delete it yourself."
)
PLEASE_DELETE_THEM = text(
    "Your words are safe with me, but Telegram wouldn't let me take all of your messages out of this chat. "
    "Please delete them yourself, so there's nothing to peek at."
)

EXPORT_CAPTION = text("Your book. Unzip it, then open book.html in a browser to read or print it.")
EXPORT_LEFT_OUT = plural(
    "I had to leave out {count} file to stay under 50 MB; the book says which.",
    "I had to leave out {count} files to stay under 50 MB; the book says which.",
)
EXPORT_FAILED = text("I couldn't get your book to you. Nothing is lost; send /export to try again.")
EXPORT_TOO_BIG = text(
    "Your words alone come to more than the 50 MB that Telegram lets me send. "
    "They're all safe. Ask whoever runs this bot to open them for you from a backup."
)
REOPEN_FAILED = text("I couldn't show you all of that capsule. Nothing is lost; /opened lets you try again.")

WRITE_BACK = text("Write back")
SEND_AGAIN = text("Send it again")
STOP_REPEATING = text("Stop repeating")
START_INTERVIEW = text("Start the interview")
NUDGE_NEW_INTERVIEW = text("Last year's interview came back a week ago. Shall we do this year's?")

KNOCK = plural(
    "🚪 Knock, knock. {count} capsule has come, and stays sealed until you open it:",
    "🚪 Knock, knock. {count} capsules have come, and stay sealed until you open them:",
)
KNOCK_AFTER_ABSENCE = plural(
    "🚪 While you were away, {count} capsule came. It stays sealed until you open it:",
    "🚪 While you were away, {count} capsules came. They stay sealed until you open them:",
)
KNOCK_LINE = text("{kind} · written {written}")
ONE_AT_A_TIME = text("To open them one at a time, tap each in /list.")
# Translators: a verb, for a sealed capsule.
OPEN = text("Open")
NOT_TODAY = text("Not today")
FILE_LOST = text("(A picture, recording or file belonged here. I'm sorry: it has been lost.)")
