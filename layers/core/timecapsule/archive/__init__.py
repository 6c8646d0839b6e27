"""The backup format, for both the run and the operator. docs/formats.md describes it."""
