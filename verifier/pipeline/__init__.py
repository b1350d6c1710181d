"""The jobs that the commands do, each from its inputs to its result."""
