"""The published JSON Schema is the one that claims are read by."""

import json
import subprocess
import sys
from pathlib import Path

import jsonschema
import pytest
import yaml

ROOT = Path(__file__).resolve().parents[3]
SCHEMA = json.loads((ROOT / "docs/claims.schema.json").read_text("utf-8"))
FILES = [path for path in sorted(ROOT.glob("**/claims/*.yaml")) if ".venv" not in path.parts]
CLAIM_FILES = [path for path in FILES if "\npage: " in path.read_text("utf-8")]


def test_the_published_schema_is_current():
    printed = subprocess.check_output([sys.executable, "-m", "verifier.claims.schema"], cwd=ROOT)
    assert json.loads(printed) == SCHEMA, "run: python -m verifier.claims.schema > docs/claims.schema.json"


@pytest.mark.parametrize("path", CLAIM_FILES, ids=lambda path: str(path.relative_to(ROOT)))
def test_an_editors_validator_accepts_our_claim_files(path):
    as_json = json.loads(json.dumps(yaml.safe_load(path.read_text("utf-8"))))
    assert [error.message for error in jsonschema.Draft202012Validator(SCHEMA).iter_errors(as_json)] == []


def test_it_refuses_a_misspelt_key():
    claim = {"id": "a", "about": "b", "mesure": {}}
    with pytest.raises(jsonschema.ValidationError, match="mesure"):
        jsonschema.validate({"page": "p", "sentences": [{"claims": [claim]}]}, SCHEMA)
