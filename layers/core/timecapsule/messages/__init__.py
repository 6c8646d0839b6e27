"""Every sentence that a person reads, each a whole message in one gettext catalogue."""
