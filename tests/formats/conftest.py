"""The numbered folders hold claim files for the sample game, which our pytest plugin would otherwise collect."""

collect_ignore_glob = ["[0-9]*"]
