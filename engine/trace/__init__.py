"""The state of a run, frame by frame: as canonical bytes, as a fingerprint, and as a JSON-lines trace."""
