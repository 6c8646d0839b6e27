"""Whether a message corrects the entry or the letter that has just been saved."""

from timecapsule.chat.destinations import Destination, EntryCorrection, PlainWords
from timecapsule.chat.reading import is_only_words
from timecapsule.chat.router_asides import signature_in
from timecapsule.chat.situation import Situation
from timecapsule.domain.ids import ENTRY_ID_LENGTH
from timecapsule.language import requests
from timecapsule.language.requests import Intent, Meaning, asides
from timecapsule.telegram.updates import Message

# Just after an entry, these are about it and not about a sealed letter.
_ALSO_OF_LETTERS = (Meaning.CHANGE_SEALED, Meaning.REDATE)


def correction(situation: Situation, message: Message) -> Destination | None:
    name = situation.conversation.just_saved(message.sent_at) or (situation.evening and situation.evening.id)
    if not (name and is_only_words(message)):
        return None
    text, language = message.text.text, situation.settings.language
    if len(name) != ENTRY_ID_LENGTH:
        signature = signature_in(text, language)
        return PlainWords(Intent(Meaning.SIGN, signature)) if signature else None
    if (wrong := asides.correction_in(text, language)) is None:
        return None
    intent = requests.understand(text, language)
    return EntryCorrection(name, wrong) if intent is None or intent.meaning in _ALSO_OF_LETTERS else None
