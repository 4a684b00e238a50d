"""Figures for Prometheus. None names a table or a player."""

from collections.abc import Sized

from prometheus_client import (
    CONTENT_TYPE_LATEST,
    CollectorRegistry,
    Gauge,
    Histogram,
    ProcessCollector,
    generate_latest,
)
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route


class Metrics:
    def __init__(self) -> None:
        self._registry = CollectorRegistry()
        ProcessCollector(registry=self._registry)
        self._commits = Histogram(
            "cardnight_entry_seconds",
            "From a log entry's arrival to its commit.",
            buckets=(0.002, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5),
            registry=self._registry,
        )

    def committed(self, ms: int) -> None:
        self._commits.observe(ms / 1000)

    def route(self, tables: Sized, sockets: Sized) -> Route:
        Gauge("cardnight_tables", "Tables in memory.", registry=self._registry).set_function(tables.__len__)
        Gauge("cardnight_sockets", "Open sockets.", registry=self._registry).set_function(sockets.__len__)
        return Route("/metrics", self._report)

    async def _report(self, _: Request) -> Response:
        return Response(generate_latest(self._registry), media_type=CONTENT_TYPE_LATEST)
