"""What recall needs to know about one language."""

from collections.abc import Mapping

from timecapsule.frozen import frozen


@frozen
class DiaryQuestions:
    """Questions that are no search for words. Each is a regular expression for a whole message.

    The message is in lower case, with a space in place of each mark, apostrophe and hyphen. Accents do not
    matter, and " | " is the same as "|". YEAR stands for `a_year`, WHEN for any words that name a past
    day or period, and SUBJECT for any words at all.
    """

    courtesy: str  # What may come before or after any of them: "please", "can you".
    a_year: str  # Other than in four digits.
    leads: str  # Words, separated by spaces, that may stand around a date: "on", "the".
    last: str  # Likewise, those that make a holiday the latest one, as in "last Christmas".
    this_day: str  # A year may follow it, with no need to say so here.
    random_entry: str
    count_mentions: str  # With SUBJECT.
    count_entries: str  # With or without WHEN.
    year: str  # With or without YEAR.
    interview: str  # With YEAR, or else it asks for the latest.
    change: str  # How an answer has changed over the years. Its SUBJECT must have one of the `topics`.
    answer: str  # One year's answer, with such a SUBJECT and YEAR.
    any_answer: str  # With no year. It counts only with a question mark, or a word for the interview.
    days: str  # With WHEN.
    # By the number of an interview's question, how a word or phrase about it begins. The first found wins.
    topics: Mapping[int, str]
    the_interview: str  # How a word for the interview begins.
    fillers: str  # Likewise, words that do not change which question is meant: "biggest", "answer".


@frozen
class RecallWords:
    """Words are separated by spaces, and phrases and families by commas. Case and accents do not matter.

    English's words apply as well in every other language, so no other language repeats them.
    """

    # Words that say nothing about a topic. They are never searched for.
    stop_words: str
    # Words that frame a question more often than they name its topic: "go", "see", "mention", "day".
    # An entry need not have them. Give each form, since these are not stemmed.
    faint_words: str
    # Phrases that only introduce a question, and are taken out of it: "do you remember", "show me".
    openers: str
    # Phrases with which a yes-or-no question begins. Its answer opens with "I found".
    yes_or_no_openers: str
    # Words that ask for the earliest entry on a subject, and for the latest.
    first_words: str
    last_words: str
    # Phrases that mark a sentence as saying why something mattered. A * stands for any ending.
    why_it_mattered: str
    # Likewise, phrases for the large events of a life. A year in review quotes those first.
    milestones: str
    questions: DiaryQuestions
    # The name of its Snowball stemmer, such as "german". If Snowball has none, list the `endings` to cut.
    stemmer: str = ""
    endings: str = ""
    unstemmed: str = ""  # Words whose stem would be another word: "mère" is no form of "mer".
    script: str = "LATIN"  # The first word of its letters' names in Unicode.
    irregular_forms: str = ""  # Families of forms that the stemmer does not join.
    # Such families by rule, with {} for the stem. A word in either of the first two shapes finds the rest.
    regular_forms: str = ""
    # Endings that can make another word of a stem, as in "bowling", so that the stem alone is no claim.
    word_making_endings: str = ""
    verb_endings: str = ""  # A word that is asked for with one of these is surely found only with another.
    shortest_compound_part: int = 4  # A shorter word is inside too many others: "art" in "restart".
    topics_despite_english: str = ""  # Its own nouns that are stop words or faint words in English.
    synonyms: str = ""  # Families of words for one thing. They count for less than the word itself.
    # A regular expression for what an apostrophe joins on, in lower case. It is taken out of a question.
    contractions: str = ""
    stop_words_as_names: str = ""  # Stop words that are names when they have a capital.
    capitalises_nouns: bool = False  # If so, a capital does not show that a word is a name.
    searches_by_meaning: bool = False  # Whether the model understands it.
