"""The tools behind the make targets, which install what these need."""
