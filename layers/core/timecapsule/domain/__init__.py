"""The model: people, capsules, ties, jobs and when each is due. It reads no clock and reaches no service."""
