"""The bundled facts' recordings, and what each recorded result stands for in the facts' files."""

from verifier.claims.facts.index import ResultName
from verifier.claims.facts.measurement import measurement


def recordings(library):
    return [recording for name in library.facts.names if (recording := library.fact_recording(name))]


def measurement_of(library, result):
    name = ResultName.parse(result.name)
    return measurement(library.facts.named(name.call.fact), name.call, [name.result])
