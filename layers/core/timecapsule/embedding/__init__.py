"""The model behind recall by meaning. Only `model` imports the libraries that run it."""
