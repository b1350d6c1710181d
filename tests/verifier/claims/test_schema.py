"""The published JSON Schemas are those that the files are read by."""

import json
from pathlib import Path

import jsonschema
import pytest
import yaml

from verifier.claims.facts.schema import FactFile
from verifier.claims.keyed.schema import KeyedFile, masked, unmasked
from verifier.claims.schema import ClaimFile

ROOT = Path(__file__).resolve().parents[3]
MODELS = {"claims": ClaimFile, "claims-2": KeyedFile, "facts": FactFile}
SCHEMAS = {name: json.loads((ROOT / f"docs/{name}.schema.json").read_text("utf-8")) for name in MODELS}
FOLDERS = [ROOT / "claims", ROOT / "verifier/sample/claims", *sorted(ROOT.glob("tests/formats/*/claims"))]
FILES = [path for folder in FOLDERS for path in sorted(folder.glob("*.yaml")) if "\npage: " in path.read_text("utf-8")]


@pytest.mark.parametrize("name", MODELS)
def test_the_published_schema_is_current(name):
    published = {key: value for key, value in SCHEMAS[name].items() if key != "$schema"}
    model = MODELS[name]
    assert published == model.model_json_schema(), f"run: python -m {model.__module__} > docs/{name}.schema.json"


@pytest.mark.parametrize("path", FILES, ids=lambda path: str(path.relative_to(ROOT)))
def test_an_editors_validator_accepts_our_claim_files(path):
    text = "\n".join(map(masked, path.read_text("utf-8").split("\n")))
    data = unmasked(json.loads(json.dumps(yaml.safe_load(text))))
    schema = SCHEMAS["claims-2" if "claims" in data else "claims"]
    assert [error.message for error in jsonschema.Draft202012Validator(schema).iter_errors(data)] == []


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("claims", {"page": "p", "sentences": [{"claims": [{"id": "a", "about": "b", "mesure": {}}]}]}),
        ("claims-2", {"page": "p", "claims": {"some words": [{"mesure": {}}]}}),
        ("facts", {"format": 2, "mesure": {}}),
    ],
)
def test_it_refuses_a_misspelt_key(name, data):
    with pytest.raises(jsonschema.ValidationError, match="mesure"):
        jsonschema.validate(data, SCHEMAS[name])
