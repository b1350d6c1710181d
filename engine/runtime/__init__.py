"""The running game: instances and their lists, the frame, rooms, drawing, input, snapshots and probes."""
