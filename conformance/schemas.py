"""JSON Schemas of the files that people write, for editors.

They are drawn from the models, and widened to what the reader takes: pydantic alone describes the values after reading.
"""

import json
from typing import Any

from pydantic import BaseModel
from pydantic.json_schema import GenerateJsonSchema

from conformance.backend.manifest import Manifest, OpEntry
from conformance.baseline.model import Baseline
from conformance.spec.accuracy import Accuracy
from conformance.spec.attribute import Attribute
from conformance.spec.dialect import DialectFile, Pick
from conformance.spec.op import Spec
from conformance.yamlfile import AnyCase, OneOrMore, Words

Schema = dict[str, Any]
MODELS: dict[str, type[BaseModel]] = {"spec": Spec, "dialect": DialectFile, "manifest": Manifest, "baseline": Baseline}

_TEXT: Schema = {"type": "string"}
_NOTHING: Schema = {"type": "null"}
# What may stand in place of a model's keys.
_SHORT_FORMS: dict[type, list[Schema]] = {
    Accuracy: [_TEXT],
    Attribute: [_TEXT],
    OpEntry: [_TEXT, _NOTHING],
    Pick: [_TEXT, {"type": "array", "items": _TEXT}],
}


def schema_text(kind: str) -> str:
    schema = MODELS[kind].model_json_schema(schema_generator=_AsWritten)
    if kind == "manifest":
        dialect = schema["properties"]["dialect"]
        dialect["anyOf"].append(_TEXT)
        dialect["default"] = "array-api"
    return json.dumps({"$schema": _AsWritten.schema_dialect, **schema, "title": f"conformance {kind}"}, indent=1) + "\n"


class _AsWritten(GenerateJsonSchema):
    def generate_inner(self, schema: Any) -> Schema:
        drawn = super().generate_inner(schema)
        # Behind a reader, pydantic cannot see that a length is a list's, and bounds the length of text.
        is_list = any(choice.get("type") == "array" for choice in drawn.get("anyOf", ()))
        return {key.replace("Length", "Items"): value for key, value in drawn.items()} if is_list else drawn

    def str_schema(self, schema: Any) -> Schema:
        # Every scalar reaches the models as text, though an editor reads 1.5 as a number.
        plain = super().str_schema(schema)
        return plain if "pattern" in plain else {**plain, "type": ["string", "number", "boolean"]}

    def bool_schema(self, schema: Any) -> Schema:
        return {"anyOf": [{"type": "boolean"}, _in_any_case(["yes", "no", "on", "off", "true", "false"])]}

    def function_before_schema(self, schema: Any) -> Schema:
        inner, reader = super().function_before_schema(schema), schema["function"]["function"]
        if reader is OneOrMore.func:
            return _or(inner, {"type": ["string", "number", "boolean"]})
        if reader is Words.func:
            choices = inner.get("items", {}).get("enum")
            if not choices:
                return _or(inner, _TEXT)
            word = _or(inner["items"], _in_any_case(choices))
            return _or({**inner, "items": word}, inner["items"], _in_any_case(choices, several=True))
        return _or(inner, _in_any_case(inner["enum"])) if reader is AnyCase.func and "enum" in inner else inner

    def model_schema(self, schema: Any) -> Schema:
        model = super().model_schema(schema)
        required = model.pop("required", [])
        properties = model.get("properties", {})
        for name, field in list(properties.items()):
            notes = {key: field.pop(key) for key in ("description", "default") if key in field}
            # A key with nothing after it is as good as absent.
            properties[name] = {**notes, **(field if name in required else _or(field, _NOTHING))}
            properties[name.replace("_", "-")] = properties[name]
        model.update({"required": required} if required else {})
        return _or(model, *_SHORT_FORMS[schema["cls"]]) if schema["cls"] in _SHORT_FORMS else model

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False


def _or(schema: Schema, *others: Schema) -> Schema:
    choices = schema["anyOf"] if list(schema) == ["anyOf"] else [schema]
    return {"anyOf": [*choices, *(each for each in others if each not in choices)]}


def _in_any_case(words: list[str], several: bool = False) -> Schema:
    """JSON Schema's patterns have no flag for letter case."""
    word = "|".join("".join(f"[{c}{c.upper()}]" if c.isalpha() else c for c in each) for each in words)
    return {"type": "string", "pattern": f"^({word})([ ,]+({word}))*$" if several else f"^({word})$"}
