"""Holds a document to one of the JSON Schemas in specs/schema/."""

import json
from typing import Any

from fightcheck.documents.model import Document, unknown
from fightcheck.messages import Message
from fightcheck.resources import SPECS


def validate(document: Document, schema_name: str) -> None:
    from jsonschema import Draft202012Validator  # Slow to import, and built-in specs skip it.

    if document.data is None:
        raise document.error([], Message("documents.empty"))
    schema = json.loads((SPECS / "schema" / f"{schema_name}.schema.json").read_bytes())
    errors = Draft202012Validator(schema).iter_errors(document.data)
    # A mistyped key also leaves a required one missing; the typo is the better report.
    error = min(errors, key=lambda e: e.validator != "additionalProperties", default=None)
    if error is not None:
        raise document.error(*_explain(error))


def _explain(error: Any) -> tuple[list[str | int], Message]:
    path, wanted = list(error.absolute_path), error.validator_value
    match error.validator:
        case "additionalProperties":
            known = error.schema.get("properties", {})
            key = next(key for key in error.instance if key not in known)
            return [*path, key], unknown("key", key, known)
        case "required":
            key = next(key for key in wanted if key not in error.instance)
            return path, Message("documents.required", key=key)
        case "type":
            types = [wanted] if isinstance(wanted, str) else wanted
            names = [Message(f"documents.type_{name}") for name in types if name != "null"]
            return path, Message("documents.wrong_type", types=names)
        case "enum":
            return path, unknown("value", error.instance, wanted)
        case "const" if not isinstance(error.instance, int):
            return path, Message("documents.wrong_type", types=[Message("documents.type_integer")])
        case "const":
            return path, Message("documents.format", found=str(error.instance)[:20], known=wanted)
        case "minimum" | "maximum" | "minLength" | "maxLength" | "minProperties" | "pattern":
            return path, Message(f"documents.{error.validator}", limit=wanted)
    return path, Message("documents.invalid", detail=error.message[:200])
