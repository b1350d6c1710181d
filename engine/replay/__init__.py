"""Replays: the input file format, the stories in its comments, and playing common starts once."""
