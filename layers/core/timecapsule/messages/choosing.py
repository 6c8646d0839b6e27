"""Choosing a language."""

from timecapsule.messages.wording import text

WHICH_LANGUAGE = text("Which language shall I speak?")
UNKNOWN_LANGUAGE = text("I don't speak that one. These are the languages that I know:")
# Translators: name your own language here, in place of English.
LANGUAGE_SET = text("I'll speak English from now on. /language changes that.")
# Translators: name your own language here, in place of English. It is said once, to someone whose Telegram
# is in your language while the bot speaks English to them.
OFFER_APP_LANGUAGE = text(
    "I can speak English, as your Telegram does. Shall I? /language changes it any time."
)
OFFER_LANGUAGE = text("Shall I change my language?")
