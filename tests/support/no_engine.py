"""A forked site for a test that asks nothing of the engine."""

from fifteentwo.site.engine_pool import EnginePool


def leave_the_engine_unloaded():
    """Run within a site. Its first page would otherwise start several seconds of loading."""
    EnginePool.start = lambda _: None
