"""GM practice: simulated players, judging and drills."""
