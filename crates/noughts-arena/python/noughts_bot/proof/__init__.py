"""What a proof rests on: every throw tried, loops that repeat, and state that has not changed."""
