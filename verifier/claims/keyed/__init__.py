"""Format 2 of claim files: claims under keys that are a few words of a clause, and a lock for what the tool writes."""
