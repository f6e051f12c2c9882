"""The contract without its repeats, for the cases at the edges of each schema.

schemathesis tries each bound and type of each field wherever it occurs: those of a state in every
operation, and all of them once more in `batch`. That makes tens of thousands of requests, though
one reader parses an object wherever it stands. Here each object is spelt out only once.
"""

from copy import deepcopy

from tests.support.contract import contract

# These get the rules, and the state and the moves, since they do the most with them.
FIRST = ("resolve-rules", "apply")


def without_repeats():
    paths, met = deepcopy(contract().document["paths"]), []
    for path in sorted(paths, key=lambda path: path.rpartition("/")[2] not in FIRST):
        content = paths[path].get("post", {}).get("requestBody", {}).get("content", {})
        if body := content.get("application/json") or content.get("multipart/form-data"):
            body["schema"] = _once(body["schema"], body["example"], met)
    return {**contract().document, "paths": paths}


def _once(schema, example, met):
    """An object that was `met` is held to its example. Without one it is left out: None."""
    if "$ref" in schema:
        named = contract().schema(schema["$ref"].rpartition("/")[2])
        if "properties" not in named and "discriminator" not in named:
            return schema
        if named in met:
            return None if example is None else {"const": example}
        met.append(named)
        return _once(named, example, met)
    if "items" in schema:
        item = _once(schema["items"], example[0] if example else None, met)
        return item and {**schema, "items": item}
    if "properties" in schema:
        fields = {}
        for name, field in schema["properties"].items():
            if kept := _once(field, (example or {}).get(name), met):
                fields[name] = kept
            elif name in schema.get("required", ()):
                fields[name] = field
        return {**schema, "properties": fields}
    return schema
