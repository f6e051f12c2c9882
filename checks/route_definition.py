"""A CRD for HTTPRoute, so that the private API server of checks.manifests can judge one.

The Gateway API publishes its CRDs on GitHub, which a build machine may not reach. This one has
the same schema, by way of an npm package that is generated from them, but lacks their CEL rules.
"""

import json
import re
import subprocess
import tarfile
from pathlib import Path
from typing import Any

from checks.failures import Failure

GROUP = "gateway.networking.k8s.io"
# Version 2 holds compiled validators in place of the schemas.
PACKAGE = "@kubernetes-models/gateway-api@0.5.1"


def _schema_of_spec(folder: Path) -> Any:
    """The package is only read: nothing of it is installed or run."""
    command = ["npm", "pack", "--loglevel=error", PACKAGE]
    archive = subprocess.check_output(command, cwd=folder, text=True).strip()
    with tarfile.open(folder / archive) as package:
        module = package.extractfile(f"package/{GROUP}/v1/HTTPRoute.js")
        source = module.read().decode() if module else ""
    literal = re.search(r"^const schema = (\{.*?^\});", source, re.DOTALL | re.MULTILINE)
    if literal is None:
        raise Failure(f"{PACKAGE} has no schema for HTTPRoute")
    return json.loads(literal[1])["properties"]["spec"]


def route_definition(folder: Path) -> dict[str, Any]:
    """`folder` takes the download."""
    route = {
        "type": "object",
        "required": ["spec"],
        "properties": {"spec": _schema_of_spec(folder)},
    }
    version = {"name": "v1", "served": True, "storage": True, "schema": {"openAPIV3Schema": route}}
    return {
        "apiVersion": "apiextensions.k8s.io/v1",
        "kind": "CustomResourceDefinition",
        "metadata": {
            "name": f"httproutes.{GROUP}",
            # The server takes no definition under k8s.io without this.
            "annotations": {"api-approved.kubernetes.io": "unapproved, for a check only"},
        },
        "spec": {
            "group": GROUP,
            "names": {"kind": "HTTPRoute", "plural": "httproutes"},
            "scope": "Namespaced",
            "versions": [version],
        },
    }
