"""Checks the form of a feed's address. What its name resolves to is checked when it is fetched."""

import ipaddress
import re
from collections.abc import Sequence
from urllib.parse import unquote, urlsplit, urlunsplit

_LONGEST = 2000
_PORTS = {"https": 443, "http": 80}
# A name ends in letters: resolvers read "127.1" and "0x7f.0.0.1" as numbers.
_PUBLIC_NAME = re.compile(r"(?:[a-z0-9_-]+\.)+[a-z][a-z0-9-]+")
_PRIVATE_ENDINGS = (".localhost", ".local", ".localdomain", ".internal", ".lan", ".home.arpa")


def check_address(text: str, trusted_hosts: Sequence[str]) -> str | None:
    """The address to fetch, or None unless it is public https or on a trusted `host:port`."""
    text = text.strip().removeprefix("<").removesuffix(">")
    if len(text) > _LONGEST or not text.isprintable() or " " in text or "\\" in text:
        return None
    try:
        parts = urlsplit(re.sub(r"(?i)^webcals?://", "https://", text))
        host = (parts.hostname or "").removesuffix(".").encode("idna").decode()
        port = parts.port
    except ValueError:
        return None
    if parts.scheme not in _PORTS or "@" in parts.netloc or not host:
        return None
    name = f"[{host}]" if ":" in host else host
    has_usual_port = port in (None, _PORTS[parts.scheme])
    address = urlunsplit(parts._replace(netloc=name if has_usual_port else f"{name}:{port}", fragment=""))
    is_public_https = parts.scheme == "https" and has_usual_port and _is_public(host)
    return address if is_public_https or is_trusted(address, trusted_hosts) else None


def is_trusted(address: str, trusted_hosts: Sequence[str]) -> bool:
    """Takes a checked address. A trusted host that is listed without a port is trusted on 443."""
    parts = urlsplit(address)
    host = parts.netloc if parts.port is not None else f"{parts.netloc}:{_PORTS[parts.scheme]}"
    return any(host in (entry, f"{entry}:443") for entry in (h.strip().lower() for h in trusted_hosts))


def owner_in(address: str) -> str:
    """Google's addresses hold the owner's email address, which says whose refusal an invitation carries."""
    found = re.search(r"/calendar/ical/([^/]+@[^/]+)/", unquote(address))
    return found[1] if found else ""


def _is_public(host: str) -> bool:
    try:
        number = ipaddress.ip_address(host)
    except ValueError:
        return bool(_PUBLIC_NAME.fullmatch(host)) and not host.endswith(_PRIVATE_ENDINGS)
    return number.is_global and not number.is_multicast and not number.is_reserved
