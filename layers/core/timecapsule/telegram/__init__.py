"""The Bot API: calls out, with named errors, and updates in."""
