"""One reader for each format: a pure function from a file to its records. And what they are built of."""
