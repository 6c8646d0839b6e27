"""The table, the bucket and the seal."""
