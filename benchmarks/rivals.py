"""What Cardref is measured against, on `cardref serve` with all of its settings.

`/floor` parses the body and returns a constant. `/peer` is what a team would otherwise build.
"""

import sys
from typing import Any
from unittest.mock import patch

from flask import Flask, request

from benchmarks import openspiel
from cardref.cli.main import main

app = Flask(__name__)


@app.post("/floor")
def floor() -> Any:
    request.get_json()
    return {"legal": True}


@app.post("/peer/deal")
def deal() -> Any:
    body = request.get_json()
    state = openspiel.restored(body["game"], [])
    return openspiel.table(body["game"], openspiel.with_chance(state, body["seed"]))


@app.post("/peer/apply")
def apply() -> Any:
    body = request.get_json()
    state = openspiel.restored(body["game"], body["history"])
    legal = body["action"] in state.legal_actions()
    if legal:
        state.apply_action(body["action"])
    return {
        "legal": legal,
        **openspiel.table(body["game"], openspiel.with_chance(state, body["seed"])),
    }


if __name__ == "__main__":
    with patch("cardref.web.app.build_app", return_value=app):
        sys.exit(main())
