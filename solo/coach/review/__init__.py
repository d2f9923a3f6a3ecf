"""Finds the faults in a passage of narration that a pattern can find."""
