"""The real bot in a terminal chat, with no account of any kind and a clock that can jump."""
