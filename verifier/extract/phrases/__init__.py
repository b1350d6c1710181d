"""Phrases: a grammar, kept as data, that turns a clause into statements on facts. See docs/phrases.md."""
