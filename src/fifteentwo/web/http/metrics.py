"""This process's figures, for Prometheus."""

from collections.abc import Iterator

from prometheus_client import CollectorRegistry, Histogram, ProcessCollector
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric
from prometheus_client.registry import Collector
from starlette.types import Scope

from fifteentwo.site.site import Site


class Metrics(Collector):
    def __init__(self, site: Site) -> None:
        self.matches_ended: dict[str, int] = {}
        """By ending. It comes from the database, so it is set before each collection."""
        self._site = site
        self.registry = CollectorRegistry()
        self.registry.register(self)
        ProcessCollector(registry=self.registry)
        self._requests = Histogram(
            "fifteentwo_request_seconds",
            "Time to answer an HTTP request.",
            ["route", "status"],
            registry=self.registry,
            buckets=(0.005, 0.025, 0.1, 0.5, 2.5),
        )

    def answered(self, scope: Scope, status: int, seconds: float) -> None:
        # The label is the route's name, because its address may hold a private match's id.
        route = getattr(scope.get("route"), "name", None) or "other"
        self._requests.labels(route, status).observe(seconds)

    def collect(self) -> Iterator[Metric]:
        site = self._site
        yield CounterMetricFamily(
            "fifteentwo_changes", "Moves and other changes committed.", site.rooms.entries_committed
        )
        ended = CounterMetricFamily(
            "fifteentwo_matches_ended", "Matches ended, in all processes.", labels=["ending"]
        )
        for ending, matches in self.matches_ended.items():
            ended.add_metric([ending], matches)
        yield ended
        engine = site.engine
        yield CounterMetricFamily(
            "fifteentwo_engine_failures",
            "Engine processes that died, froze or could not load.",
            engine.processes_lost,
        )
        for name, meaning, value in [
            ("matches_in_memory", "Matches held in memory.", len(site.rooms.loaded)),
            ("streams", "Open WebSockets.", site.streams.open.total()),
            ("cpu_turns_waiting", "Turns queued for the engine.", site.engine.turns_waiting),
            ("analyses_waiting", "Questions queued for the coach.", site.engine.analyses_waiting),
            ("engine_processes_ready", "Engine processes that can take jobs.", engine.ready),
            ("engine_failing", "1 while an engine process is out of action.", bool(engine.fault)),
            ("engine_cache_failing", "1 if it cannot be written.", bool(engine.cache_fault)),
            ("database_failing", "1 while writes fail.", site.database.writes_fail),
            ("backups_failing", "1 if the last daily backup failed.", bool(site.backups.fault)),
        ]:
            yield GaugeMetricFamily(f"fifteentwo_{name}", meaning, float(value))
