"""Saves and their migrations."""
