"""The game and what goes with it: its file, its profile, and the port's checkout and clips."""
