"""Kinds of play. Each module has `HABITS`: generators that take a phone, and how often each is chosen."""
