"""Evidence from a release of the port: its own runner's traces, or the fingerprints in its checkout."""
