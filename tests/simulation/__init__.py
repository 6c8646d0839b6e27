"""A deterministic simulation of the whole bot. docs/simulation.md describes it."""
