"""Time Capsule: the code that both functions share."""

import warnings

VERSION = "2.0.0"

# The layer leaves out what requests guesses a text's encoding with, since every reply is read as bytes.
warnings.filterwarnings("ignore", "Unable to find acceptable character detection dependency")
