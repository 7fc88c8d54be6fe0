"""Simultaneous requests, spread over as many processes as a database allows."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager

from tests.support.site import Site


@contextmanager
def sites_sharing(request, **options):
    """One process on SQLite or two on PostgreSQL, as a fixture's parameter says."""
    folder = request.getfixturevalue("tmp_path_factory").mktemp("sites")
    url = request.param == "postgres" and request.getfixturevalue("postgres").new_database()
    with ExitStack() as stack:
        yield [stack.enter_context(Site(folder, url, **options)) for _ in range(2 if url else 1)]


def post_at_once(sites, player, paths, body=None, headers=None):
    """The responses to a POST to each path, all sent together."""

    def post(number, path):
        return player.at(sites[number % len(sites)]).send("POST", path, body or {}, headers)

    with ThreadPoolExecutor(len(paths)) as pool:
        return list(pool.map(post, range(len(paths)), paths))
