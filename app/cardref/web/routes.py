"""Every route that the contract describes."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from cardref.operations.general import CountViolation, operations_of
from cardref.schema.description import GameDescription, Operation
from cardref.schema.fields import ListOf, Text, required
from cardref.schema.records import Object, reply

SERVICE = "Service"
# Where keys are set, the paths that need one.
GUARDED = "/v1/"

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

    @property
    def is_guarded(self) -> bool:
        return self.path.startswith(GUARDED)


def routes_for(
    descriptions: Sequence[GameDescription], count: CountViolation = lambda *_: None
) -> list[Route]:
    routes, games = [], []
    for description in descriptions:
        game, operations = description.game, operations_of(description, count)
        games.append({"name": game.name, "title": game.title, "operations": list(operations)})
        for name, operation in operations.items():
            operation_id = game.name + name.title().replace("-", "")
            routes.append(Route(f"/v1/{game.name}/{name}", operation_id, game.title, operation))
    listing = Operation(
        name="games",
        summary="List the games",
        description="The games that this service knows, and the operations of each.",
        request=None,
        reply=_GAMES,
        answer=lambda _: {"games": games},
    )
    health = Operation(
        name="healthz",
        summary="Say that the service is alive",
        description="For a liveness probe.",
        request=None,
        reply=_HEALTH,
        answer=lambda _: {"status": "ok"},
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
        Route("/healthz", "getHealth", SERVICE, health),
        Route("/readyz", "getReadiness", SERVICE, readiness),
    ]
