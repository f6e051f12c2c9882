"""Prometheus metrics. No label takes a value that a caller chose, so their number is bounded."""

import os
from functools import cache

from flask import Response
from prometheus_client import CollectorRegistry, Counter, Histogram, generate_latest
from prometheus_client.multiprocess import MultiProcessCollector

_BUCKETS = (0.00025, 0.0005, 0.001, 0.0025, 0.01, 0.05, 0.25, 1, 5)
_MEDIA_TYPE = "text/plain; version=0.0.4; charset=utf-8"


class Metrics:
    def __init__(self) -> None:
        self._registry = own = CollectorRegistry()
        by_route = ("route", "status")
        requests = Counter("cardref_requests", "Requests answered.", by_route, registry=own)
        seconds = Histogram(
            "cardref_request_duration_seconds",
            "From a request's headers to its answer.",
            by_route,
            registry=own,
            buckets=_BUCKETS,
        )
        violations = Counter(
            "cardref_violations", "Illegal moves ruled on.", ("game", "code"), registry=own
        )
        # `labels` takes a lock and converts its arguments each time.
        self._by_route = cache(lambda *labels: (requests.labels(*labels), seconds.labels(*labels)))
        self._by_code = cache(violations.labels)
        if "PROMETHEUS_MULTIPROC_DIR" in os.environ:
            self._registry = CollectorRegistry()
            MultiProcessCollector(self._registry)  # type: ignore[no-untyped-call]

    def count_request(self, route: str, status: str, seconds: float) -> None:
        requests, durations = self._by_route(route, status)
        requests.inc()
        durations.observe(seconds)

    def count_violation(self, game: str, code: str) -> None:
        self._by_code(game, code).inc()

    def response(self) -> Response:
        return Response(generate_latest(self._registry), content_type=_MEDIA_TYPE)
