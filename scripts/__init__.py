"""Tools behind `make invoke` and `make rehearse`, which install what these need."""
