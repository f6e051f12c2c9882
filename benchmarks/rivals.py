"""What Cardref is measured against, on `cardref serve` with all of its settings.

`/floor` parses the body and returns a constant. `/peer` is what a team would otherwise build.
"""

import sys
from typing import Any
from unittest.mock import patch

from flask import Flask, request

from cardref.cli.main import main

app = Flask(__name__)


@app.post("/floor")
def floor() -> Any:
    request.get_json()
    return {"legal": True}


@app.post("/peer")
def peer() -> Any:
    from benchmarks import openspiel

    body = request.get_json()
    state, refused = openspiel.replay(body["game"], body["deal"], body["moves"])
    return {"refused": refused, "legal_actions": state.legal_actions()}


if __name__ == "__main__":
    with patch("cardref.web.app.build_app", return_value=app):
        sys.exit(main())
