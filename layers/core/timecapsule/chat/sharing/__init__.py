"""Letters to other people: naming them, their links, and joining by one."""
