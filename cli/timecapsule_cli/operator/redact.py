"""Makes an error's own message safe to show, and to paste into a bug report."""

import re
import textwrap
import unicodedata

_HIDDEN = "[hidden]"
_LONGEST = 300
_SENSITIVE = re.compile(
    r"""
      [0-9]+(?::|%3A)[\w-]{20,}                  # A bot token.
    | (?=[\w+/=-]{0,40}[0-9])[\w+/=-]{24,}       # A key, a code or a session token.
    | [\w+/=-]{40,}
    | (?<!\w)b?(['"])(?:(?!\1)\S)*\s.*?(?:\1(?!\w)|$)  # Quoted prose, which may be from a letter.
    """,
    re.VERBOSE | re.DOTALL,
)

_passphrases: set[str] = set()


def hide_passphrase(passphrase: str) -> None:
    """A passphrase has no shape to be known by, so it is named here as it is read."""
    for form in (passphrase, *(unicodedata.normalize(name, passphrase) for name in ("NFC", "NFD"))):
        _passphrases.update((form, repr(form)[1:-1], repr(form.encode())[2:-1]))


def redact(message: str) -> str:
    """One short line."""
    for passphrase in sorted(_passphrases, key=len, reverse=True):
        message = message.replace(passphrase, _HIDDEN)
    printable = "".join(character if character.isprintable() else " " for character in message[:4096])
    return textwrap.shorten(_SENSITIVE.sub(_HIDDEN, printable), _LONGEST, placeholder="…")
