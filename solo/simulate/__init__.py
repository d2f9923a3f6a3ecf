"""Bots that play whole games, and the measures taken of them."""
