"""Reads what people type: commands, dates, requests, names and places. Each language has its own folder."""
