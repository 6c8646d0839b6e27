"""One reader for each format: a pure function from a file to its records."""
