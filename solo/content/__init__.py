"""Loading and checking the content folders."""
