"""The list, changing dates, settings and the account."""
