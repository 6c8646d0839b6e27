"""Tells a recipient's name from the date beside it, and both from ordinary prose."""

import re
from typing import NamedTuple

from timecapsule.domain.due import Day, Due
from timecapsule.domain.richtext import RichText
from timecapsule.language.accents import folded, without_accents
from timecapsule.language.date_phrase import (
    Writer,
    is_a_count,
    is_all_date,
    is_read,
    marked_time,
    read_phrase,
    read_unless_an_age,
)
from timecapsule.language.dates import (
    MAX_PHRASE,
    OCCASIONS,
    Question,
    Reason,
    is_known_word,
    only_date_words,
    order_at,
    word_classes,
)
from timecapsule.language.names import (
    MAX_NAME_LENGTH,
    MAX_NAME_WORDS,
    WRITER,
    Named,
    NameProblem,
    check_name,
    is_too_long,
    means_any_reader,
    means_the_writer,
    recipient_words,
)
from timecapsule.language.relations import called, says_last_time, several

# More than a name may have, so that a long one is answered as too long.
_MAX_WORDS_TRIED = 10
_AROUND_A_NAME = ' \n,;:!?"“”«»-–—\u200e\u200f'
_DAY_CLASSES = frozenset({"month", "weekday", "holiday"})


class Address(NamedTuple):
    recipient: Named | None  # None if it names nobody.
    when: Due | Question | None
    is_all_read: bool = True  # Otherwise its date holds words that may be the letter's.


def read_address(phrase: RichText, writer: Writer, *, is_sent: bool) -> Address | None:
    """The name and date in a phrase that is not just a date. `is_sent` if it follows "deliver" or "send"."""
    if len(phrase) > MAX_PHRASE + MAX_NAME_LENGTH:
        return None
    phrase = _without_both(phrase, writer.language)
    if address := _unmarked_writer(phrase, writer, is_sent):
        return address
    words = list(re.finditer(r"\S+", phrase.text))
    markers = [word for word in words[:-1] if _plain(word[0]) in recipient_words(writer.language).before_name]
    if not markers:
        return _unmarked(phrase, writer, is_sent) if len(words) > 1 else None
    if markers[0] is words[0]:
        if _is_an_occasion(phrase.text, writer):  # "For Mia's 18th"
            return Address(None, read_phrase(phrase, writer), is_all_date(phrase, writer.language))
        address = _name_first(_plain(words[0][0]), phrase.cut(words[1].start()), writer, is_sent)
    elif not is_sent and _plain(markers[-1][0]) in recipient_words(writer.language).before_place:
        return None  # "Le 5 mai à Paris"
    else:
        address = _date_first(
            phrase.cut(0, markers[-1].start()), phrase.text[markers[-1].end() :], writer, is_sent
        )
    if address and address.recipient == WRITER:
        is_sent = is_sent or _sends(words[-1][0], writer.language)  # "An mich schicken"
    return address if address and (is_sent or (address.is_all_read and is_read(address.when))) else None


def holds_to_me(order: str, language: str | None) -> bool:
    """Whether the words of an order say by themselves that it is for the writer."""
    pattern = recipient_words(language).writer_in_order
    return bool(pattern and re.search(pattern, order, re.IGNORECASE))


def for_the_writer(date: RichText | None, writer: Writer) -> Address:
    """With whatever stands beside "to me" as its date."""
    if date is None or not _plain(date.text) or _is_courtesy(date.text, writer.language):
        return Address(WRITER, None)
    when = read_phrase(date, writer._replace(to_name=""))
    is_a_date = when != Question(Reason.UNREADABLE) and (is_read(when) or is_all_date(date, writer.language))
    return Address(WRITER, when, is_a_date)


def opens_with_a_greeting(text: str, language: str | None) -> bool:
    """Such as "Dear me," or "Liebe Oma!"."""
    found = re.match(r"\s*(\S+) +[^,:!\n]{1,40}[,:!\n]", text[:MAX_PHRASE])
    return found is not None and folded(found[1]) in recipient_words(language).greetings


def addressed_to(text: str, language: str | None = None) -> str | None:
    """The name in an opening such as "To Sarah:". It is only a guess, to be offered."""
    found = re.match(r"\s*(\S+) +([^,:\n]+)[,:\n]", text[:MAX_PHRASE])
    known = recipient_words(language)
    if not found or _plain(found[1]) not in known.before_name | known.greetings:
        return None
    name = _trimmed(found[2], language)
    # Someone who writes "For" would write "Sarah", so "For clarity," names nobody.
    is_a_name = _looks_like_a_name(name, language, may_be_lower_case=found[1].islower())
    if not is_a_name or means_the_writer(name, language) or means_any_reader(name, language):
        return None
    if (
        only_date_words(name, language)
        and is_known_word(name.split()[-1], language)
        and "month" not in word_classes(name, language)
    ):
        return None
    named = check_name(name, language)
    return None if named.problem else named.name


def is_a_persons_name(name: str, language: str | None) -> bool:
    """For words that only stand where a name might: "Leo" and "my son" are, and "my old landlord" is not."""
    if (
        check_name(name, language).problem
        or means_the_writer(name, language)
        or means_any_reader(name, language)
    ):
        return False
    return all(_is_one_name(each, language) for each in several(name, language))


def _is_one_name(name: str, language: str | None) -> bool:
    said, known = called(name, language), recipient_words(language)
    words = said.own_name.split()
    if not words:
        return bool(said.relation)
    if _plain(words[0]) in known.not_names | known.possessives:
        return False
    return len(words) == 1 or not any(word.islower() for word in (words[0], words[-1]))


def _without_both(phrase: RichText, language: str | None) -> RichText:
    found = re.finditer(recipient_words(language).both, without_accents(phrase.text))
    text = phrase.text
    for start, end in reversed([each.span() for each in found]):
        text = text[:start] + text[end:]
    return phrase if text == phrase.text else RichText(text)


def _unmarked_writer(phrase: RichText, writer: Writer, is_sent: bool) -> Address | None:
    """A word such as "себе", before or after the date. "Мне 40 лет" only gives the writer's age."""
    words, text = recipient_words(writer.language).unmarked_writer, without_accents(phrase.text)
    found = re.search(rf"(?i)^\s*(?:{words})\b|\b(?:{words})\W*$", text) if words else None
    if found is None:
        return None
    date = phrase.cut(0, found.start()) if found.start() else phrase.cut(found.end())
    address = for_the_writer(date, writer)
    if is_sent or _sends(text.split()[-1], writer.language):
        return address if address.is_all_read else None
    return address if is_read(address.when) and not is_a_count(date.text, writer.language) else None


def _unmarked(phrase: RichText, writer: Writer, is_sent: bool) -> Address | None:
    """A name and then a date, where the name's ending stands for "to"."""
    known, first = recipient_words(writer.language), phrase.text.split()[0]

    def is_declined(word: str) -> bool:
        return re.fullmatch(known.unmarked_name, without_accents(word).rstrip(",:")) is not None

    if not is_declined(first) or not (is_sent or _plain(first) in known.opens_a_name):
        return None
    address = _name_first("", phrase, writer, is_sent)
    if not (address and address.recipient and is_read(address.when)):
        return None
    return address if all(map(is_declined, address.recipient.name.split())) else None


def _name_first(marker: str, phrase: RichText, writer: Writer, is_sent: bool) -> Address | None:
    language, known = writer.language, recipient_words(writer.language)
    words = list(re.finditer(r"\S+", phrase.text))
    first = words[0][0]
    # The "mí" of "para mí el 5 de mayo" is no Wednesday.
    is_writer = (
        len(words) > 1 and _plain(words[1][0]) in known.after_name and means_the_writer(first, language)
    )
    if not is_writer and is_known_word(first, language) and is_read(when := read_phrase(phrase, writer)):
        if marker in known.before_date and "month" not in word_classes(first, language):
            return Address(None, when)  # "For Christmas"
        if _DAY_CLASSES.isdisjoint(word_classes(first, language)):
            return None
        days = (when,) if isinstance(when, Day) else when.candidates if isinstance(when, Question) else ()
        named = Named(_trimmed(first, language), NameProblem.LOOKS_LIKE_A_DATE)
        return Address(named, Question(Reason.AMBIGUOUS, days))
    # The name is the fewest words that leave a date.
    for word in words[1 : _MAX_WORDS_TRIED + 1]:
        name, date = phrase.text[: word.start()], phrase.cut(word.start())
        order = order_at(date.text, language=language)
        if not order and _plain(word[0]) in known.before_name:  # "To open when she turns 18"
            order = order_at(date.text, len(word[0]) + 1, language=language)
        date = date.cut(order.end) if order else date
        if _plain(word[0]) in known.before_date and not _is_an_occasion(date.text, writer):
            date = date.cut(len(word[0]))
        ends_the_name = bool(order) or _plain(word[0]) in known.after_name
        if ends_the_name or (date.text.strip() and _is_the_date(date, name, language)):
            if "month" in word_classes(date.text, language) and not ends_the_name:  # "To Anna May"
                return _address(phrase.text, None, writer, is_sent, edge=-1)
            if not (marker or is_sent) and is_a_count(date.text, language):
                return None  # "Маше 5 лет" only gives her age.
            is_sent = is_sent or _sends(phrase.text[word.start() :], language)
            return _address(name, date, writer, is_sent, edge=-1)
    return _address(phrase.text, None, writer, is_sent, edge=-1)


def _is_the_date(date: RichText, name: str, language: str | None) -> bool:
    """Whether the date starts here. "Frida" is one typo from a weekday, and "May in 2 years" is no date."""
    if marked_time(date, language) is not None or says_last_time(date.text, language):
        return True
    first, *others = date.text.split()
    if not (is_known_word(first, language) or (first.islower() and not name.islower())):
        return False
    if (
        "month" in word_classes(first, language)
        and others
        and _plain(others[0]) in recipient_words(language).after_name
    ):
        return False
    return (
        any(map(str.isalnum, first)) and is_all_date(date, language) and not _is_courtesy(date.text, language)
    )


def _date_first(date: RichText, name: str, writer: Writer, is_sent: bool) -> Address | None:
    words = date.text.split()
    is_a_countdown = (
        "unit" in word_classes(words[-1], writer.language)
        and _plain(words[0]) not in recipient_words(writer.language).after_name
    )
    if not is_all_date(date, writer.language) or (
        not is_sent and (is_a_countdown or _is_of_date_words(name, writer.language))
    ):
        return None  # "2 weeks to Paris", "Monday to Friday"
    return _address(name, date, writer, is_sent, edge=0)


def _address(name: str, date: RichText | None, writer: Writer, is_sent: bool, *, edge: int) -> Address | None:
    """`edge` is the index of the name's word that is nearest to the date."""
    language = writer.language
    name = _trimmed(name, language)
    if means_the_writer(name, language):
        return for_the_writer(date, writer)
    if is_sent and _opens_with_the_writer(name, language):
        return Address(WRITER, Question(Reason.UNREADABLE), is_all_read=False)
    is_unnamed = means_any_reader(name, language)
    reading = writer if is_unnamed else writer._replace(to_name=name)
    when = None if date is None else read_unless_an_age(date, reading)
    is_all_read = date is None or is_read(when) or is_all_date(date, language)
    if is_unnamed:
        has_no_date = when is None or when == Question(Reason.UNREADABLE)
        return None if has_no_date else Address(None, when, is_all_read)
    if not _may_be_a_name(name, is_sent, language) or _is_an_occasion(name, writer):
        return None
    named = check_name(name, writer.language)
    is_long = len(name.split()) > MAX_NAME_WORDS and not _are_names(name, language)
    if ("\n" in name or is_long) and not (is_sent and is_read(when)):
        return None  # It is a sentence.
    if not named.problem and _could_be_date(name.split()[edge], date, writer.language):
        named = Named(named.name, NameProblem.LOOKS_LIKE_A_DATE)
    return Address(named, when, is_all_read)


def _are_names(text: str, language: str | None) -> bool:
    """As "my daughter Mia and Leo" are, and "love and all the rest" are not."""
    names = [called(each, language).name for each in several(text, language)]
    return not is_too_long(text, language) and all(name.istitle() for name in names)


def _opens_with_the_writer(name: str, language: str | None) -> bool:
    """As "me, not Lena" does, and "mi hija" does not."""
    first = _plain(name.split()[0]) if name.split() else ""
    return first not in recipient_words(language).opens_a_name and means_the_writer(first, language)


def _may_be_a_name(name: str, is_sent: bool, language: str | None) -> bool:
    known = recipient_words(language)
    if not name or _plain(name).endswith("'s"):
        return False
    if _plain(name.split()[0]) in known.not_names or _plain(name) in known.possessives:
        return is_sent and name.istitle()  # "Deliver to An"
    # "Dawn" and "june" may be names. "About" in "for about 2 years" is not.
    if _is_of_date_words(name, language):
        return name[0].isupper() or "month" in word_classes(name, language)
    return is_sent or _looks_like_a_name(name, language, may_be_lower_case=True)


def _looks_like_a_name(name: str, language: str | None, *, may_be_lower_case: bool) -> bool:
    words, known = name.split(), recipient_words(language)
    if not words or _plain(words[0]) in known.not_names:
        return False
    return (
        not name[0].islower()
        or folded(words[0]) in known.opens_a_name
        or (may_be_lower_case and len(words) == 1)
    )


def _is_of_date_words(text: str, language: str | None) -> bool:
    return all(is_known_word(word, language) for word in text.split()) and only_date_words(text, language)


def _could_be_date(word: str, date: RichText | None, language: str | None) -> bool:
    classes = word_classes(word, language)
    if "month" in classes:  # A date has only one.
        return date is None or not any("month" in word_classes(each, language) for each in date.text.split())
    return word.isdigit() or not classes.isdisjoint({"vague", *_DAY_CLASSES})


def _is_an_occasion(text: str, writer: Writer) -> bool:
    """Whether it is, or may be, an age, a birthday or an anniversary."""
    when = read_phrase(
        RichText(text), Writer(writer.now, writer.zone, language=writer.language, to_name="any")
    )
    return isinstance(when, Question) and when.reason in OCCASIONS


def _sends(text: str, language: str | None) -> bool:
    order = order_at(text, language=language)
    return order is not None and is_sending(order.words, language)


def is_sending(order: str, language: str | None = None) -> bool:
    """Whether the words of an order take a name, as "send" does and "open" does not."""
    return re.search(recipient_words(language).sending, without_accents(order), re.IGNORECASE) is not None


def _is_courtesy(text: str, language: str | None) -> bool:
    return re.fullmatch(recipient_words(language).courtesy, _plain(text)) is not None


def without_courtesy(text: str, language: str | None) -> str:
    courtesy = re.search(rf"(?i),?\s(?:{recipient_words(language).courtesy})\W*$", without_accents(text))
    return text[: courtesy.start()] if courtesy else text


def _plain(word: str) -> str:
    return folded(word.strip(_AROUND_A_NAME + "."))


def _trimmed(name: str, language: str | None) -> str:
    """Without the article, punctuation and "please" around it. An initial keeps its full stop."""
    first, _, rest = name.strip().partition(" ")
    name = rest if rest and first in recipient_words(language).articles else name
    name = without_courtesy(name, language).strip(_AROUND_A_NAME)
    return name if re.search(r"\b\w\.$", name) else name.rstrip(_AROUND_A_NAME + ".")
