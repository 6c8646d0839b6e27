"""Past any of these the bot refuses at once and leaves the message in the chat."""

LETTER_CHARACTERS = 100_000
ANSWER_CHARACTERS = 20_000
FILE_BYTES = 20 * 2**20  # All that Telegram lets a bot download.
FILES = 20
PIECES = 2_000  # A capsule's item lists its pieces, and must stay far below DynamoDB's 400 KB.
MESSAGE_BYTES = 350_000  # Its words and formatting must fit one item too.
DIARY_CHARACTERS = 50_000_000  # Of all its entries' words. A question reads them all.
SEALED_CAPSULES = 5_000
DRAFTS = 20
RECIPIENTS = 50
READERS_OF_A_LETTER = 5
OPEN_INVITATIONS = 10
INVITED_WRITERS = 200
LETTERS_OF_A_GUEST = 10  # Under one invitation.
FEEDS = 3
CALENDAR_FILES = 10
LABEL_CHARACTERS = 60
OWN_QUESTIONS = 5
QUESTION_CHARACTERS = 200
UPDATES_A_MINUTE = 120  # Messages, edits and presses together.
BODY_BYTES = 2**20
