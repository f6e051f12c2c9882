"""Submit k8s/ to a real API server, in a namespace that enforces the restricted level.

Needs etcd, kube-apiserver, kubectl, npm and openssl on PATH. The server is a private one on
loopback, with no nodes: it validates and admits, and runs nothing.
"""

import json
import os
import secrets
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from copy import deepcopy
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from checks.failures import Failure, exit_on_failure, expect
from checks.route_definition import route_definition
from tests.support.server import CHECKOUT, PATIENCE, free_ports

K8S = CHECKOUT / "k8s"
KINDS = {"Deployment", "Service", "HorizontalPodAutoscaler", "PodDisruptionBudget", "NetworkPolicy"}
PUBLIC_PATHS = {"/v1", "/desk", "/docs", "/openapi.yaml"}
SUBMIT = ("create", "--dry-run=server", "--validate=strict", "-f-")
# Where a proxy sends requests: a path, a Service, and its port's name or number.
Targets = list[tuple[str, str, str | int]]


class Kubectl:
    """kubectl for the private server alone, whatever the user's own configuration says."""

    def __init__(self, folder: Path, port: int, token: str) -> None:
        self._command = [
            "kubectl",
            f"--kubeconfig={os.devnull}",
            f"--server=https://127.0.0.1:{port}",
            f"--certificate-authority={folder}/apiserver.crt",
            f"--cache-dir={folder}/cache",
            f"--token={token}",
            "--namespace=restricted",
            "--warnings-as-errors",
        ]

    def attempt(self, *arguments: str, document: Any = None) -> subprocess.CompletedProcess[str]:
        command = [*self._command, *arguments]
        return subprocess.run(command, input=json.dumps(document), capture_output=True, text=True)

    def __call__(self, *arguments: str, document: Any = None) -> str:
        done = self.attempt(*arguments, document=document)
        if done.returncode:
            raise Failure(f"kubectl {' '.join(arguments)}\n{done.stderr}")
        return done.stdout


@contextmanager
def running(folder: Path, program: str, flags: dict[str, object]) -> Iterator[None]:
    command = [program, *(f"--{name}={value}" for name, value in flags.items())]
    with (
        (folder / f"{program}.log").open("wb") as log,
        subprocess.Popen(command, stdout=log, stderr=log) as process,
    ):
        try:
            yield
        finally:
            process.kill()


@contextmanager
def api_server(folder: Path) -> Iterator[Kubectl]:
    port, *etcd_ports = free_ports(3)
    clients, peers = (f"http://127.0.0.1:{each}" for each in etcd_ports)
    token, key = secrets.token_hex(), folder / "accounts.key"
    (folder / "tokens").write_text(f"{token},check,check,system:masters\n")
    subprocess.run(["openssl", "genrsa", "-out", key, "2048"], check=True, capture_output=True)
    etcd = {
        "data-dir": folder / "etcd",
        "listen-client-urls": clients,
        "advertise-client-urls": clients,
        "listen-peer-urls": peers,
        "initial-advertise-peer-urls": peers,
        "initial-cluster": f"default={peers}",
    }
    server = {
        "etcd-servers": clients,
        "bind-address": "127.0.0.1",
        "advertise-address": "127.0.0.1",
        "endpoint-reconciler-type": "none",
        "secure-port": port,
        "allow-privileged": "true",  # so that it is pod security which refuses one
        "cert-dir": folder,
        "token-auth-file": folder / "tokens",
        "service-account-issuer": "cardref-check",
        "service-account-key-file": key,
        "service-account-signing-key-file": key,
        "service-cluster-ip-range": "192.0.2.0/24",
    }
    kubectl, deadline = Kubectl(folder, port, token), time.monotonic() + PATIENCE
    with running(folder, "etcd", etcd), running(folder, "kube-apiserver", server):
        while kubectl.attempt("get", "--raw=/readyz").returncode:
            if time.monotonic() > deadline:
                raise Failure((folder / "kube-apiserver.log").read_text()[-4000:])
            time.sleep(0.5)
        yield kubectl


def check(kubectl: Kubectl, variant: Path, kinds: set[str]) -> dict[str, Any]:
    """The variant's objects by kind, as the server accepted them."""
    answer = kubectl("apply", "--dry-run=server", "--validate=strict", "-ojson", f"-k={variant}")
    accepted = {item["kind"]: item for item in json.loads(answer)["items"]}
    expect(set(accepted), kinds)
    # Pod security refuses Pods, never Deployments.
    template = accepted["Deployment"]["spec"]["template"]
    pod = {"apiVersion": "v1", "kind": "Pod", "metadata": {"name": "pod"}, "spec": template["spec"]}
    kubectl(*SUBMIT, document=pod)
    privileged = deepcopy(pod)
    privileged["spec"]["containers"][0]["securityContext"] = {"privileged": True}
    if "violates PodSecurity" not in kubectl.attempt(*SUBMIT, document=privileged).stderr:
        raise Failure("a privileged pod was not refused, so nothing is being enforced")
    print(f"{variant.relative_to(K8S.parent)}: {len(kinds)} objects and the pod are accepted")
    return accepted


def check_exposure(accepted: dict[str, Any], targets: Targets) -> None:
    """What no schema sees: only the public paths go to the Service, and callers need a key."""
    service = accepted["Service"]
    (port,) = service["spec"]["ports"]
    expect({path for path, _, _ in targets}, PUBLIC_PATHS)
    for path, name, name_or_number in targets:
        expect(name, service["metadata"]["name"])
        if name_or_number not in (port["name"], port["port"]):
            raise Failure(f"{path} goes to port {name_or_number}, which the Service lacks")
    (container,) = accepted["Deployment"]["spec"]["template"]["spec"]["containers"]
    if "CARDREF_API_KEYS" not in [variable["name"] for variable in container["env"]]:
        raise Failure("the service is exposed without a key")


def check_ingress(kubectl: Kubectl) -> None:
    accepted = check(kubectl, K8S / "overlays/ingress", KINDS | {"Ingress"})
    targets: Targets = []
    for rule in accepted["Ingress"]["spec"]["rules"]:
        for entry in rule["http"]["paths"]:
            backend = entry["backend"]["service"]
            (port,) = backend["port"].values()
            targets.append((entry["path"], backend["name"], port))
    check_exposure(accepted, targets)


def check_gateway(kubectl: Kubectl, folder: Path) -> None:
    definition = route_definition(folder)
    kubectl("create", "-f-", document=definition)
    kubectl("wait", "--for=condition=Established", "crd", definition["metadata"]["name"])
    accepted = check(kubectl, K8S / "overlays/gateway", KINDS | {"HTTPRoute"})
    route = accepted["HTTPRoute"]
    targets = [
        (match["path"]["value"], backend["name"], backend["port"])
        for rule in route["spec"]["rules"]
        for match in rule["matches"]
        for backend in rule["backendRefs"]
    ]
    check_exposure(accepted, targets)
    misspelt = deepcopy(route)
    misspelt["spec"]["rules"][0]["timeout"] = "1s"
    if "unknown field" not in kubectl.attempt(*SUBMIT, document=misspelt).stderr:
        raise Failure("a misspelt route was not refused, so its schema is not being enforced")


def main() -> None:
    with TemporaryDirectory(prefix="cardref-") as folder, api_server(Path(folder)) as kubectl:
        kubectl("create", "namespace", "restricted")
        kubectl("label", "namespace", "restricted", "pod-security.kubernetes.io/enforce=restricted")
        kubectl("create", "serviceaccount", "default")
        check(kubectl, K8S, KINDS)
        check_ingress(kubectl)
        check_gateway(kubectl, Path(folder))
    print("The overlays expose only the public paths, and set a key.")
    print("A privileged pod and a misspelt route are refused.")


if __name__ == "__main__":
    with exit_on_failure():
        main()
