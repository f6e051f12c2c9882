"""Every route that the contract describes."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from cardref.schema.fields import ListOf, Text, required
from cardref.schema.objects import Object, reply
from cardref.serving.operation import Operation
from cardref.serving.served_game import ServedGame

SERVICE = "Service"
# Where keys are set, the paths that need one.
GUARDED = "/v1/"
_HEALTH_PATH, _READINESS_PATH = PROBES = "/healthz", "/readyz"

_GAME = reply(
    "Game",
    "A game that can be refereed.",
    required(
        {
            "name": Text("Its name in paths."),
            "title": Text("Its name for people."),
            "operations": ListOf(Text(), "Its operations, each at `/v1/{name}/{operation}`."),
        }
    ),
)
_GAMES = reply("GameList", "The games.", required({"games": ListOf(Object(_GAME), "Each game.")}))
_HEALTH = reply("Health", "A sign of life.", required({"status": Text("Always `ok`.")}))


@dataclass(frozen=True)
class Route:
    path: str
    operation_id: str
    tag: str
    operation: Operation
    game: str = ""

    @property
    def method(self) -> str:
        return "GET" if self.operation.request is None else "POST"

    @property
    def is_guarded(self) -> bool:
        return self.path.startswith(GUARDED)


def routes_for(served: Sequence[ServedGame]) -> list[Route]:
    routes, games = [], []
    for game in served:
        games.append({"name": game.name, "title": game.title, "operations": list(game.operations)})
        for name, operation in game.operations.items():
            path, words = f"/v1/{game.name}/{name}", name.title().replace("-", "")
            routes.append(
                Route(
                    path,
                    game.prefix[0].lower() + game.prefix[1:] + words,
                    game.title,
                    operation,
                    game.name,
                )
            )
    listing = Operation(
        name="games",
        summary="List the games",
        description="The games that this service knows, and the operations of each.",
        request=None,
        reply=_GAMES,
        answer=lambda *_: {"games": games},
    )
    health = Operation(
        name="healthz",
        summary="Say that the service is alive",
        description="For a liveness probe.",
        request=None,
        reply=_HEALTH,
        answer=lambda *_: {"status": "ok"},
    )
    readiness = replace(
        health,
        name="readyz",
        summary="Say that the service is ready",
        description="For a readiness probe. The service depends on nothing, so it is ready as "
        "soon as it answers.",
    )
    return [
        Route("/v1/games", "listGames", SERVICE, listing),
        *routes,
        Route(_HEALTH_PATH, "getHealth", SERVICE, health),
        Route(_READINESS_PATH, "getReadiness", SERVICE, readiness),
    ]
