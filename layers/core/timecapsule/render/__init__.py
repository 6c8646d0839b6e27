"""What people read. Pure: no I/O and no clock."""
