"""Reads tables from other tools and books. `detect` works out the format and calls its reader."""
