"""The interactive, plain and JSON front ends."""
