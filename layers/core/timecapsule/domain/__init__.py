"""The product's rules. Pure: no I/O and no clock."""
