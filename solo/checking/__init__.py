"""Finds mistakes in content without playing it."""
