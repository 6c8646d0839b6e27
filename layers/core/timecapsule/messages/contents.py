"""Words that stand beside a person's own, wherever those are shown again."""

from timecapsule.domain.content import MediaKind
from timecapsule.messages.wording import text

FORWARDED_FROM = text("Forwarded from {name}")
POSTSCRIPT = text("P.S.")
POSTSCRIPT_OF = text("P.S., {day}")
# Translators: of a question in an interview.
SKIPPED = text("You skipped this one.")

# In place of a file, where only words can be shown.
FILE_MENTIONS = {
    MediaKind.PHOTO: text("[photo]"),
    MediaKind.VIDEO: text("[video]"),
    MediaKind.ANIMATION: text("[animation]"),
    MediaKind.VOICE: text("[voice]"),
    MediaKind.VIDEO_NOTE: text("[video note]"),
    MediaKind.AUDIO: text("[audio]"),
    MediaKind.STICKER: text("[sticker]"),
    MediaKind.DOCUMENT: text("[document]"),
}

# Answers are stored by number, so the order and the meaning of these never change.
QUESTIONS = (
    text("What matters most to you right now?"),
    text("What are you most afraid of?"),
    text("What do you believe that most people around you don't?"),
    text("Describe an ordinary day in your life right now."),
    text("Who are the 3 most important people in your life?"),
    text("What are you working on, and why?"),
    text("What do you think your life looks like in exactly one year?"),
    text("What's a habit you're proud of, and one you're ashamed of?"),
    text("What would you tell yourself from one year ago?"),
    text("What's a prediction about the world one year from now?"),
)
