"""What people ask before they trust the bot. Each answer must stay true to docs/security.md."""

from timecapsule.messages.wording import text

CAN_I_TRUST_IT = text("Can I trust it?")
WHICH_QUESTION = text("What would you like to know?")
OTHER_QUESTIONS = text("Other questions")

QUESTIONS = {
    # Translators: a button, of 30 characters at most.
    "readers": text("Who can read this?"),
    # Translators: a button, of 30 characters at most.
    "disappears": text("What if the bot disappears?"),
    # Translators: a button, of 30 characters at most.
    "death": text("What if I die?"),
    # Translators: a button, of 30 characters at most.
    "link": text("What if nobody opens the link?"),
    # Translators: a button, of 30 characters at most.
    "account": text("What if my number changes?"),
    # Translators: a button, of 30 characters at most.
    "cost": text("What does it cost?"),
    # Translators: a button, of 30 characters at most.
    "email": text("Can it send e-mail?"),
    # Translators: a button, of 30 characters at most.
    "early": text("Can I open or fix it early?"),
}
ANSWERS = {
    "readers": text(
        "Other people who use this bot can't read what you write, apart from whoever you write to. "
        "Sealed capsules are encrypted; your diary's words and delivered capsules are not. Telegram "
        "carries the text, so it can see it, and whoever runs this bot holds the key and could read "
        "everything. /privacy has the details."
    ),
    "disappears": text(
        "I can't promise to last: I'm here only while someone runs me. So keep a keepsake, one file with "
        "all that you've sealed. Without me it opens in any computer's browser, each letter on its "
        "day, with a key from one of this bot's keepers or from whoever runs it."
    ),
    "death": text(
        "Your letters to other people still go on their days, even if your Telegram account is gone. "
        "All they need is their link, so give it to them now, or print their card from /people and leave it "
        "where it will be found. Letters to yourself come only to this chat."
    ),
    "link": text(
        "The letter waits, however long it takes, and arrives once someone opens the link in "
        "Telegram. On its day I remind you, and again each year. I can't find anyone myself, so print"
        " the card from /people and keep it somewhere safe."
    ),
    # Translators: {id} is a number.
    "account": text(
        "A new phone or number changes nothing, as long as you keep your Telegram account: change the"
        " number in Telegram's settings. For a new account, whoever runs this bot can move everything"
        " over, so note down your id: {id}. Telegram deletes an account that goes unused for long."
    ),
    "cost": text(
        "I'm free to use: I take no payments and show no ads. Whoever runs this bot pays for its servers."
    ),
    "email": text(
        "No, I deliver only in Telegram: no e-mail, texts or post. Someone who has no Telegram yet "
        "can get a link or a printed card, and join years from now."
    ),
    "early": text(
        "No peeking, and no editing: once it's sealed I can't show you a word before its day. For ten"
        " minutes after sealing you can move the date either way. After that, /list lets you add a "
        "P.S., postpone it, or delete it and write it again."
    ),
}
