"""Weighted draws, the yes/no oracle, and the user's tables."""
