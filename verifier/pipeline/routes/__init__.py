"""Finds witnesses by searching for the keys that play a route."""
