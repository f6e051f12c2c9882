"""The service under a path prefix, from `cardref serve` and mounted in another server."""

import json
import re
import subprocess
import sys
from urllib.parse import urljoin

import pytest
import yaml
from werkzeug.exceptions import NotFound
from werkzeug.middleware.dispatcher import DispatcherMiddleware

from tests.support.client import Client, client
from tests.support.server import CHECKOUT, serving
from tests.support.sockets import problem_in


def servers_in(reply):
    start, _, _ = reply.data.partition(b"\npaths:")
    return [server["url"] for server in yaml.safe_load(start)["servers"]]


def check_under_cards(service):
    for path in ("/cards", "/cards/"):
        assert b'href="/cards/docs"' in service.get(path).data
    reply = service.get("/cards/docs/")
    assert (reply.status, reply.headers["Location"]) == (302, "/cards/docs")
    page = service.get("/cards/docs").data.decode()
    for link in ("docs/swagger-ui.js", "docs/start.js", "docs/docs.css", "openapi.yaml"):
        assert f'"{link}"' in page
        assert service.get(urljoin("/cards/docs", link)).status == 200
    assert servers_in(service.get("/cards/openapi.yaml")) == ["/cards"]
    assert service.get("/cards/v1/games").status == 200


@pytest.mark.parametrize("prefix", ["/cards", "/cards/"])
def test_serve_keeps_the_prefix(prefix):
    with serving(env={"SCRIPT_NAME": prefix}) as server:
        check_under_cards(server)
        assert server.url.endswith("/cards")
        assert problem_in(server.get("/v1/games")) == (404, "not_found")


@pytest.mark.parametrize("prefix", ["/cards", "/health"])
def test_the_image_and_the_pod_are_healthy_under_a_prefix(prefix):
    dockerfile = (CHECKOUT / "Dockerfile").read_text()
    _, *health_check = json.loads(re.search(r"\nHEALTHCHECK .*? CMD (.*)", dockerfile)[1])
    deployment = yaml.safe_load((CHECKOUT / "k8s/base/deployment.yaml").read_text())
    (container,) = deployment["spec"]["template"]["spec"]["containers"]
    with serving(env={"SCRIPT_NAME": prefix}) as server:
        port = {"CARDREF_PORT": str(server.address[1])}
        subprocess.run([sys.executable, *health_check], env=port, check=True)
        for probe in ("startupProbe", "readinessProbe", "livenessProbe"):
            path = container[probe]["httpGet"]["path"]
            assert server.get(path).json == server.get(prefix + path).json == {"status": "ok"}
        for path in ("/metrics", "/healthz/", f"{prefix}docs", f"{prefix}v1/games"):
            assert problem_in(server.get(path)) == (404, "not_found")


def test_a_mounted_application_keeps_the_prefix():
    check_under_cards(Client(DispatcherMiddleware(NotFound(), {"/cards": client().app})))
    assert servers_in(client().get("/openapi.yaml")) == ["/"]


@pytest.mark.parametrize(
    ("prefix", "written"),
    [("/a b", "/a%20b"), ("/a%20b", "/a%20b"), ('/"\r\n{x}', "/%22%0D%0A%7Bx%7D")],
)
def test_a_prefix_is_written_as_in_a_url(prefix, written):
    assert client().get("/docs/", SCRIPT_NAME=prefix).headers["Location"] == f"{written}/docs"
    assert f'href="{written}/desk"'.encode() in client().get("/", SCRIPT_NAME=prefix).data
    assert servers_in(client().get("/openapi.yaml", SCRIPT_NAME=prefix)) == [written]
