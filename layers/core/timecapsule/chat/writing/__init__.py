"""Letters, drafts, pastes and albums, and the interview."""
