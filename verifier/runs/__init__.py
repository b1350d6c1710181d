"""Plays experiments on the engine: staging, probes, tasks and workers."""
