"""A game as its author saved it: resources and source, read from a file or a folder."""
