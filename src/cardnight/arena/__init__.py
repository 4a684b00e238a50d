"""Bots against each other, with no table and no real clock."""
