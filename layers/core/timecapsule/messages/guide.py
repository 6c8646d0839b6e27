"""What the bot says about itself. The help and Telegram's command menu come from one list."""

from timecapsule.messages.together import INVITE_OTHERS
from timecapsule.messages.wording import text, text_in

SECTIONS = (
    (
        text_in("heading of commands", "Write"),
        {
            "capsule": text("Write a letter, over as many messages as you like"),
            "interview": text("Ten questions, back in a year"),
            "diary": text("Save a diary entry"),
            "daily": text("Have me ask each evening what happened"),
            "questions": text("Add interview questions of your own"),
        },
    ),
    (
        text("In an interview"),
        {
            "skip": text("Pass this question"),
            "back": text("Answer the last one again"),
            "pause": text("Step out for now"),
            "cancel": text("Discard it"),
        },
    ),
    (
        text_in("heading of commands", "Sealed"),
        {
            "list": text("See what's waiting"),
            "people": text("See whom you write to, and their links"),
            "together": text("Invite others to write"),
            "postpone": text("Move one later"),
            "delete": text("Destroy one unread"),
        },
    ),
    (
        text("Look back"),
        {
            "recall": text("Search your diary and opened capsules"),
            "opened": text("See what has come back"),
            "open": text("Read one again"),
            "onthisday": text("Today in earlier years"),
            "compare": text("One question across the years"),
        },
    ),
    (
        text_in("heading of commands", "Time"),
        {
            "timezone": text("Set where you are"),
            "hour": text("Set when capsules arrive"),
            "quiet": text("Set quiet hours"),
            "away": text("Hold deliveries for a while"),
            "knock": text("Have me knock before a capsule opens"),
            "birthday": text("Tell me your birthday"),
        },
    ),
    (
        text("Your day"),
        {
            "calendar": text("Connect your calendar"),
            "leave": text("When to leave for your next event"),
            "work": text("Set your work hours"),
            "now": text("Check my clock"),
        },
    ),
    (
        text("Your words"),
        {
            "import": text("Bring a diary from another app"),
            "book": text("Get your words as a book"),
            "export": text("Download them all, with their files"),
            "keepsake": text("Keep a copy that outlives this bot"),
            "privacy": text("Who can read them"),
            "forgetme": text("Erase everything"),
            "settings": text("Change language, time zone and more"),
            "language": text("Choose the language that I speak"),
            "help": text("See what I can do"),
        },
    ),
)
COMMANDS = {name: does for _, commands in SECTIONS for name, does in commands.items()}
_IN_THE_MENU = (
    "capsule",
    "interview",
    "diary",
    "list",
    "opened",
    "recall",
    "people",
    "book",
    "settings",
    "help",
)
MENU = {name: COMMANDS[name] for name in _IN_THE_MENU}
# Translators: {command} is a command's name, and {does} is its line of the menu.
COMMAND_LINE = text("/{command} – {does}")

# Translators: at most 120 characters.
SHORT_DESCRIPTION = text(
    "Write to your future self. I keep it sealed, and bring it back on the day you choose."
)
# Translators: at most 512 characters.
DESCRIPTION = text(
    "Write a letter to your future self, or answer ten questions about who you are today. "
    "I seal it, and bring it back word for word on the day you choose: in a month, or in thirty years."
)

EXAMPLE = text("capsule: remember why you started | deliver in 6 months")
# Translators: people type the lines with a bullet. The bot must read each as it reads the English.
HELP = text(
    "I keep letters for your future self, and bring them back on the day you choose.\n\n"
    "Seal one in a single message:\n{example}\n\n"
    "Or just tell me what you want:\n"
    "• write a letter\n"
    "• interview me\n"
    "• my capsules\n"
    "• dear diary, today…\n"
    "• when did we move house?\n"
    "• not tonight"
)
WRITE_A_LETTER = text("Write a letter")
WRITE_TO_SOMEONE = text("Write to someone")
SETTINGS = text("Settings")
# Each is a button, and then the name that the writer's list has for that person.
RELATIVES = {
    "daughter": text("Daughter"),
    "son": text("Son"),
    "granddaughter": text("Granddaughter"),
    "grandson": text("Grandson"),
    "partner": text("My love"),
    "friend": text("Dear friend"),
}
MY_CAPSULES = text("My capsules")
ALL_COMMANDS = text("All commands")
TOPICS = {
    "letters": (
        text("More on letters"),
        text(
            "Write in as many messages as you like, with photos and voice notes: /capsule begins one.\n\n"
            'Give the date as you would say it: "in 2 years", "Christmas 2030", "on my 40th birthday", '
            '"every year on 14 March".\n\n'
            "While a letter waits, tap it in /list to name it, add a P.S., postpone it or delete it.\n\n"
            "When it comes back, you can write back or send it again."
        ),
    ),
    "others": (
        text("Letters to others"),
        text(
            "A letter can be for someone else, even a child who has no Telegram yet. End it with "
            '"| deliver to Lena on 3 May 2040", or tap For someone else under a draft.\n\n'
            "I give you a link for them, and a card to print. Whenever they open it, your letters reach them "
            "on their days, whether or not you're still here.\n\n"
            "/people shows who has joined."
        ),
    ),
    "diary": (
        text("The diary"),
        text(
            'Begin a message with "diary:" or "dear diary" and I\'ll keep it. It isn\'t sealed, and editing '
            "the message updates it. Photos and voice notes work too, and /daily has me ask each evening.\n\n"
            'Later, ask me "remember Kyoto?" or "when did Sam propose?". I search your diary and what has '
            "come back, and never what is sealed.\n\n"
            "/onthisday shows today in earlier years, and /export makes a book of it all. /import brings "
            "your years along from another app."
        ),
    ),
    "timing": (
        text("When things arrive"),
        text(
            "Capsules come at 20:00 where you are, and never in the night.\n\n"
            'Tell me when you move ("I\'m in Lisbon") or need a break ("not this week"). /hour and /quiet '
            "change the times.\n\n"
            "After /knock on, I ask before I open anything. With your /calendar, letters wait for meetings "
            "and flights."
        ),
    ),
}
# The buttons under each topic, by the command that they run.
TOPIC_BUTTONS = {
    "letters": {"list": MY_CAPSULES, "opened": text("What has come back")},
    "others": {"people": text("Whom I write to"), "together": INVITE_OTHERS},
    "diary": {
        "diary": text("Write in the diary"),
        "daily": text("Ask me each evening"),
        "recall": text("Search the diary"),
        "onthisday": text("On this day"),
        "book": text("Get my book"),
        "import": text("Import a diary"),
    },
    "timing": {"settings": SETTINGS},
}
BACK_TO_HELP = text("« Help")

TEST_LETTER = text("capsule: hello from the past | deliver in 5 minutes")
# Translators: keep the test to five minutes, as in TEST_LETTER.
WELCOME = text(
    "Hello. I keep letters, for your future self or for someone else, and deliver them on the day you "
    "choose. Once sealed, your message vanishes from this chat. I can keep your diary too.\n\n"
    "Try a five-minute test:\n{example}"
)
# Translators: {id} is a number.
PRIVACY = text(
    "I store your Telegram id ({id}), your settings, your capsules and your diary. Your birthday "
    "and your own questions are among the settings.\n\n"
    "Sealed capsules are encrypted as they arrive, and the part of me that chats with you has no key. "
    "Their dates, sizes and labels stay readable, as do your diary's words and any capsule once "
    "it's delivered.\n\n"
    "If you write to someone else, I also store the name you gave them, their link, and the name you sign "
    "with. If you open someone's link, they are told your Telegram name, when each letter reaches you, and "
    "if you stop the letters or leave.\n\n"
    "Telegram carries the text both ways, so Telegram can see it. And whoever controls the AWS account "
    "that I run in holds the key, and could read everything.\n\n"
    "/delete and /forgetme erase for good, but erased data stays in recovery copies for 35 days, "
    "and in the operator's backups for longer. /export gives you your own copy."
)
PRIVACY_OF_CALENDARS = text(
    "If you connect a calendar, I keep its address sealed, and only its next two weeks readable: times, "
    "titles and places. A file's later events stay sealed until then. I also keep the trip times you "
    "give me, and a location only if you save it as home. Where drive times are on, Amazon Location sees "
    "a trip's two ends. /calendar off erases all of this."
)
