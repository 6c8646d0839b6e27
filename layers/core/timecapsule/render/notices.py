"""What the bot says of its own accord, or some minutes after it was asked."""

from collections.abc import Sequence

from timecapsule.domain.capsule import Capsule, Kind, Piece
from timecapsule.domain.reply import Reply, Tap, button, rows
from timecapsule.domain.richtext import RichText
from timecapsule.render.dates import count

EXPORT_FAILED = Reply(
    RichText("I couldn't get your book to you. Nothing is lost; send /export to try again.")
)
EXPORT_TOO_BIG = Reply(
    RichText(
        "Your words alone come to more than the 50 MB that Telegram lets me send. "
        "They're all safe. Ask whoever runs this bot to open them for you from a backup."
    )
)


def nudge_for(capsule: Capsule) -> Reply:
    if capsule.kind is Kind.INTERVIEW:
        text = 'Good morning. Your interview is waiting where you left it. Say "interview me" to go on.'
    else:
        text = "Good morning. Your draft is waiting where you left it. Send /capsule to finish it."
    return Reply(RichText(text), rows(button("Carry on", Tap.RESUME, capsule.id)))


def ask_to_remove(pieces: Sequence[Piece]) -> Reply:
    what = "your message" if len(pieces) == 1 else "all of your messages"
    text = (
        f"Your words are safe with me, but Telegram wouldn't let me take {what} out of this chat. "
        f"Please delete {'it' if len(pieces) == 1 else 'them'} yourself, so there's nothing to peek at."
    )
    return Reply(RichText(text))


def export_caption(left_out: int) -> str:
    caption = "Your book. Unzip it, then open book.html in a browser to read or print it."
    if left_out:
        caption += f" I had to leave out {count(left_out, 'file')} to stay under 50 MB; the book says which."
    return caption
