"""Monsterhearts, by Avery Alder."""
