"""One step in progress: its tasks, decisions and effects."""
