"""Reads wiki pages, binds claims to their sentences, and judges them against runs of the game."""
