"""Carries connections between a TCP port and a Unix socket, in either direction.

Run as a script it is the container's end of `container.py`, so it uses the standard library only.
"""

import socket
import sys
import threading
from contextlib import suppress
from pathlib import Path

Address = str | tuple[str, int]  # A Unix socket's path, or a host and port.


def relay(source: Address, target: Address) -> socket.socket:
    """Returns the listener. Closing it ends the relay."""
    listener = _socket_for(source)
    listener.bind(source)
    listener.listen()
    threading.Thread(target=_accept, args=(listener, target), daemon=True).start()
    return listener


def _socket_for(address: Address) -> socket.socket:
    return socket.socket(socket.AF_UNIX if isinstance(address, str) else socket.AF_INET)


def _accept(listener: socket.socket, target: Address) -> None:
    with suppress(OSError):
        while True:
            threading.Thread(target=_connect, args=(listener.accept()[0], target), daemon=True).start()


def _connect(near: socket.socket, target: Address) -> None:
    with near, _socket_for(target) as far:
        far.connect(target)
        answering = threading.Thread(target=_copy, args=(far, near), daemon=True)
        answering.start()
        _copy(near, far)
        answering.join()


def _copy(source: socket.socket, sink: socket.socket) -> None:
    with suppress(OSError):
        while data := source.recv(65536):
            sink.sendall(data)
        sink.shutdown(socket.SHUT_WR)


if __name__ == "__main__":
    host, *ports = sys.argv[1:]
    listeners = [relay((host, int(port)), str(Path(__file__).with_name(port))) for port in ports]
    print("ready", flush=True)
    sys.stdin.read()  # Ends with whoever started it.
