"""Runs of the game and what they measured. Nothing here sees an expected value."""
