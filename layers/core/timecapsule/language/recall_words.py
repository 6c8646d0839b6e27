"""What recall needs to know about one language."""

from timecapsule.frozen import frozen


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
    # The name of its Snowball stemmer, such as "german". If Snowball has none, list the `endings` to cut.
    stemmer: str = ""
    endings: str = ""
    unstemmed: str = ""  # Words whose stem would be another word: "mère" is no form of "mer".
    script: str = "LATIN"  # The first word of its letters' names in Unicode.
    irregular_forms: str = ""  # Families of forms that the stemmer does not join.
    synonyms: str = ""  # Families of words for one thing. They count for less than the word itself.
    # A regular expression for what an apostrophe joins on, in lower case. It is taken out of a question.
    contractions: str = ""
    stop_words_as_names: str = ""  # Stop words that are names when they have a capital.
    capitalises_nouns: bool = False  # If so, a capital does not show that a word is a name.
    searches_by_meaning: bool = False  # Whether the model understands it.
