"""The operator's command line and the sandbox. Never part of the layer."""
