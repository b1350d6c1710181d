"""Compares a page with observations."""
