"""The webhook: one update in, one committed change and a reply out."""
