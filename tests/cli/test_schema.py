import json
from pathlib import Path

import jsonschema
import pytest
import yaml
from command_line import conformance

ROOT = Path(__file__).parents[2]
FILES = {
    "spec": ["specs/[!dl]*/*.yaml", "conformance/starters/spec/*.yaml"],
    "dialect": ["specs/dialects/*.yaml"],
    "manifest": ["backends/*/backend.yaml", "examples/*/backend.yaml", "conformance/starters/*/backend.yaml"],
    "baseline": ["tests/formats/baseline-*.yaml"],
}


def validator(kind):
    schema = json.loads((ROOT / "schemas" / f"{kind}.schema.json").read_text())
    return jsonschema.validators.validator_for(schema)(schema)


@pytest.mark.parametrize("kind", FILES)
def test_the_stored_schema_is_the_models(kind):
    is_current = json.loads(conformance(f"schema {kind}")) == validator(kind).schema
    assert is_current, f"run: conformance schema {kind} > schemas/{kind}.schema.json"


@pytest.mark.parametrize(("kind", "pattern"), [(kind, each) for kind, patterns in FILES.items() for each in patterns])
def test_it_accepts_the_bundled_files(kind, pattern):
    paths, check = list(ROOT.glob(pattern)), validator(kind)
    assert paths
    for path in paths:
        data = yaml.load(path.read_bytes(), getattr(yaml, "CSafeLoader", yaml.SafeLoader))
        assert not (error := jsonschema.exceptions.best_match(check.iter_errors(data))), f"{path}: {error}"


@pytest.mark.parametrize(
    ("kind", "text"),
    [
        ("manifest", "{adapter: a.py, claims: {form: tensor}}"),
        ("manifest", "{adapter: a.py, claims: {broadcast: sometimes}}"),
        ("spec", "{op: twice}"),
        ("dialect", "{rules: [nan]}"),
    ],
)
def test_it_refuses_a_mistake(kind, text):
    assert not validator(kind).is_valid(yaml.safe_load(text))
