"""The desk's files are all served. checks/desk uses them in a browser."""

import re
from urllib.parse import urljoin

from tests.support.client import client

LINK = re.compile(r'(?:href="|src="|^import .* from ")([\w./-]+\.\w+)"', re.MULTILINE)


def test_every_file_that_the_desk_leads_to_is_served_as_its_kind():
    kinds = {"js": "text/javascript", "css": "text/css", "svg": "image/svg+xml"}
    seen, due = set(), ["/desk"]
    while due:
        path = due.pop()
        reply = client().get(path)
        assert reply.status == 200, path
        assert reply.headers["Content-Type"].startswith(kinds.get(path.split(".")[-1], "text/html"))
        links = LINK.findall(reply.data.decode())
        found = {urljoin(path if link.startswith(".") else "/", link) for link in links}
        due += found - seen
        seen |= found
    assert "/desk/vendor/lit-html.js" in seen


def test_the_desk_is_found_after_a_slash_and_under_a_prefix():
    reply = client().get("/desk/", SCRIPT_NAME="/cards")
    assert (reply.status, reply.headers["Location"]) == (302, "/cards/desk")
