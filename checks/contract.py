"""The committed openapi.yaml, or an earlier release's, as the checks go through it."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from tests.support.server import CHECKOUT

CONTRACT = CHECKOUT / "openapi.yaml"


@dataclass(frozen=True)
class Operation:
    id: str
    tag: str
    method: str
    path: str
    # Request bodies by media type; none for a GET.
    examples: dict[str, Any]
    gives_file: bool


@cache
def _document(contract: Path) -> Any:
    return yaml.safe_load(contract.read_bytes())


def schemas(contract: Path = CONTRACT) -> dict[str, Any]:
    return dict(_document(contract)["components"]["schemas"])


@cache
def operations(contract: Path = CONTRACT) -> tuple[Operation, ...]:
    return tuple(
        Operation(
            described["operationId"],
            described["tags"][0],
            method,
            path,
            _examples(described),
            gives_file="application/json" not in described["responses"]["200"]["content"],
        )
        for path, methods in _document(contract)["paths"].items()
        for method, described in methods.items()
    )


def _examples(described: Any) -> dict[str, Any]:
    content = described.get("requestBody", {}).get("content", {})
    return {media_type: each["example"] for media_type, each in content.items()}
