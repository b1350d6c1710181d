"""Plumbing that every layer uses: the cache, the console, worker processes and validated YAML files."""
