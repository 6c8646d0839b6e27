"""What the bot says about itself. The help and Telegram's command menu come from one list."""

from timecapsule.domain.richtext import RichText, join, styled

_SECTIONS = {
    "Write": {
        "capsule": "write a letter, over as many messages as you like",
        "interview": "ten questions, back in a year",
        "diary": "save a diary entry",
    },
    "In an interview": {
        "skip": "pass this question",
        "back": "answer the last one again",
        "pause": "step out for now",
        "cancel": "discard it",
    },
    "Sealed": {
        "list": "see what's waiting",
        "postpone": "move one later",
        "delete": "destroy one unread",
    },
    "Look back": {
        "recall": "search your diary and opened capsules",
        "opened": "see what has come back",
        "open": "read one again",
        "onthisday": "today in earlier years",
        "compare": "one question across the years",
    },
    "Time": {
        "timezone": "set where you are",
        "hour": "set when capsules arrive",
        "quiet": "set quiet hours",
        "away": "hold deliveries for a while",
        "now": "check my clock",
    },
    "Your words": {
        "export": "get them as a book",
        "privacy": "who can read them",
        "forgetme": "erase everything",
        "help": "show all this",
    },
}

MENU = {name: does[0].upper() + does[1:] for section in _SECTIONS.values() for name, does in section.items()}
SHORT_DESCRIPTION = "Write to your future self. I keep it sealed, and bring it back on the day you choose."
DESCRIPTION = (
    "Write a letter to your future self, or answer ten questions about who you are today. "
    "I seal it, and bring it back word for word on the day you choose: in a month, or in thirty years."
)

EXAMPLE = styled("capsule: remember why you started | deliver in 6 months", "code")

HELP = join(
    [
        join(["Seal a letter in one message:\n", EXAMPLE]),
        *(
            join([styled(title, "bold"), *(f"/{name} – {does}" for name, does in section.items())], "\n")
            for title, section in _SECTIONS.items()
        ),
    ],
    "\n\n",
)

_PRIVACY = (
    "I store your Telegram id ({id}), your settings, your capsules and your diary.\n\n"
    "Sealed capsules are encrypted as they arrive, and the part of me that chats with you has no key. "
    "Their dates and sizes stay readable, as do your diary and any capsule once it's delivered.\n\n"
    "Telegram carries the text both ways, so Telegram can see it. And whoever controls the AWS account "
    "that I run in holds the key, and could read everything.\n\n"
    "/delete and /forgetme erase for good, but erased data stays in recovery copies for 35 days, "
    "and in the operator's backups for longer. /export gives you your own copy."
)


def privacy(person_id: int) -> str:
    return _PRIVACY.format(id=person_id)


def welcome(zone: str, hour: str) -> RichText:
    return join(
        [
            "Hello. I keep letters for your future self, and bring them back word for word on the day you "
            "choose. Once sealed, your message vanishes from this chat, so there's no peeking.\n\n"
            f"I take your time zone to be {zone}, and deliver at {hour}. Change it with /timezone.\n\n"
            "Try a five-minute test:\n",
            styled("capsule: hello from the past | deliver in 5 minutes", "code"),
            '\n\nOr say "interview me" for ten questions that come back in a year. /help lists everything.',
        ]
    )
