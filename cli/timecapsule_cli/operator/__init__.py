"""The commands that look after a deployed bot. docs/operating.md is their manual."""
