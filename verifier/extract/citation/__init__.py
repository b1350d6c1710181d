"""From a value to a fact, by the lines that its clause cites."""
