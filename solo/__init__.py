"""Solo: a game master for the terminal."""
