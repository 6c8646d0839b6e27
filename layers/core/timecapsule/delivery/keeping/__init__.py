"""What a run does for keepers: their copy of everything, and their warnings."""
