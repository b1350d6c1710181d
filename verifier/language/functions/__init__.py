"""The language's functions, one family a module. Importing a module declares its functions."""
