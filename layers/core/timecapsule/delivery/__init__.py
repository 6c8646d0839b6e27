"""The scheduled run: claim, send, settle, and the chores. The layer's only decryption."""
