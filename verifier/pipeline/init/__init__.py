"""Setting up a wiki's checkout: what is found there, and the files that are written to it."""
