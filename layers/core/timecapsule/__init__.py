"""Time Capsule: the code that both functions share."""
