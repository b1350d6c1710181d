"""The claim language: GML with functions of our own, for measures, staging and expectations."""

from verifier.language.functions import (  # noqa: F401
    changes,
    events,
    frames,
    instances,
    layout,
    plain,
    queries,
    runs,
    source,
)
