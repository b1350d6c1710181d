"""The claim language: its files, and how their claims bind to a page."""
