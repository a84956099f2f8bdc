"""Values for the inputs that whoever deploys a TOSCA template has to give."""

import zipfile
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML

Definition = dict[str, Any]

SAMPLES = {
    "integer": 1,
    "float": 1.5,
    "boolean": True,
    "list": [],
    "map": {},
    "range": [1, 2],
    "version": "1.0.0",
    "timestamp": "2020-01-01T00:00:00Z",
    "scalar-unit.size": "1 GB",
    "scalar-unit.time": "1 s",
    "scalar-unit.frequency": "1 GHz",
    "scalar-unit.bitrate": "1 Mbps",
    "tosca.datatypes.network.PortDef": 8080,
    "tosca.datatypes.Credential": {"user": "sample", "token": "sample"},  # alone, token would be taken for the function
}


def entry_of(csar: Path) -> str:
    meta = zipfile.Path(csar, "TOSCA-Metadata/TOSCA.meta")
    return load(meta)["Entry-Definitions"]


def load(file: Path | zipfile.Path) -> Definition:
    return YAML(typ="safe").load(file.read_text())


def for_template(path: Path) -> dict[str, object]:
    main = zipfile.Path(path, entry_of(path)) if zipfile.is_zipfile(path) else path
    template = load(main)
    types = dict(template.get("data_types") or {})
    for name in template.get("imports") or []:
        if isinstance(name, str) and (main.parent / name).exists():
            types |= load(main.parent / name).get("data_types") or {}
    return required_of((template.get("topology_template") or {}).get("inputs"), types)


def required_of(definitions: dict[str, Definition] | None, types: dict[str, Definition]) -> dict[str, object]:
    return {
        name: sample(definition, types)
        for name, definition in (definitions or {}).items()
        if isinstance(definition, dict) and definition.get("required", True) and not {"default", "value"} & set(definition)
    }


def sample(definition: Definition, types: dict[str, Definition]) -> object:
    name = definition.get("type") or definition.get("derived_from")
    for constraint in definition.get("constraints") or []:
        ((operator, operand),) = constraint.items()
        if operator in ("valid_values", "in_range"):
            return operand[0]
        if operator in ("equal", "greater_or_equal", "less_or_equal"):
            return operand
        if operator in ("length", "min_length") and name == "string":
            return "x" * operand
    if name in types:
        return record(types[name], types) if is_record(name, types) else sample(types[name], types)
    return SAMPLES.get(name, "sample")


def is_record(name: str | None, types: dict[str, Definition]) -> bool:
    return is_record(types[name].get("derived_from"), types) if name in types else name in (None, "tosca.datatypes.Root")


def record(data_type: Definition, types: dict[str, Definition]) -> dict[str, object]:
    parent = types.get(data_type.get("derived_from"))
    return (record(parent, types) if parent else {}) | required_of(data_type.get("properties"), types)
