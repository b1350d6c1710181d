"""Plays replays and clips as they are, and checks their stories and fingerprints."""
