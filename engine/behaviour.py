"""The name of the engine's behaviour. Recorded observations hold it, so change it whenever a run's results change."""

BEHAVIOUR = "gm8-1"
