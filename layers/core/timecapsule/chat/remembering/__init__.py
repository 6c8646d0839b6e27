"""The diary, recall, and reading again what has come back."""
