"""Keeps tests on loopback."""

import ipaddress


def is_loopback(host):
    if host is None or host == "localhost" or str(host).startswith("/"):  # A path names a Unix socket.
        return True
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return False


def loopback_only(function, position, strays):
    """Wraps a socket function whose argument at `position` is a host or an address."""

    def guarded(*arguments, **options):
        target = arguments[position]
        if not is_loopback(target[0] if isinstance(target, tuple) else target):
            strays.append(target)
            raise ConnectionRefusedError(f"Tests stay on loopback, and {target} is not")
        return function(*arguments, **options)

    return guarded
