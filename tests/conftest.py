import gc
import random
import zlib
from functools import partial

import pytest
from hypothesis import HealthCheck, settings

from fifteentwo.storage.database.connect import parse_url
from fifteentwo.storage.database.migrate import migrate
from tests.support.forked import shared_number
from tests.support.postgres import Postgres
from tests.support.seeded import follow_the_seed
from tests.support.site import Site

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")

DATABASES = ["sqlite", "postgres"]
LONGEST_FIRST = (
    *("browser", "compatibility", "web", "storage", "friends", "clubs", "coach", "engine"),
    *("lessons", "site", "cli", "rules", "match"),
)
"""The folders, by how long their files take. Anything else goes before them all."""


def pytest_collection_modifyitems(items):
    """Workers take files in this order, so none is left with a long one while the others idle."""
    places = {folder: place for place, folder in enumerate(LONGEST_FIRST)}
    items.sort(key=lambda item: places.get(item.nodeid.removeprefix("tests/").split("/")[0], -1))


def pytest_collection_finish():
    # Every search for garbage would otherwise go through all that has been imported.
    gc.freeze()


@pytest.fixture(scope="session")
def site_seed():
    """The number that the shared sites' deals follow."""
    return shared_number()


@pytest.fixture(scope="module", autouse=True)
def luck_of_the_file(request, site_seed):
    """Seeds the fixtures that a file's tests share."""
    _seed_by_name(request, site_seed)


@pytest.fixture(autouse=True)
def luck_of_the_test(request, site_seed):
    _seed_by_name(request, site_seed)


def _seed_by_name(request, site_seed):
    site_seed.value = zlib.crc32(request.node.nodeid.encode())
    random.seed(site_seed.value)


@pytest.fixture(scope="session")
def site(tmp_path_factory, site_seed):
    """A running site on SQLite, with no rate limits, that tests share."""
    with Site(
        tmp_path_factory.mktemp("site"), prepare=partial(follow_the_seed, site_seed)
    ) as running:
        yield running


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as server:
        yield server


@pytest.fixture(scope="module")
def postgres_site(tmp_path_factory, postgres, site_seed):
    """The same on PostgreSQL. Starting one for each file costs less than leaving one idle."""
    folder, prepare = tmp_path_factory.mktemp("site"), partial(follow_the_seed, site_seed)
    with Site(folder, postgres.new_database(), prepare=prepare) as running:
        yield running


@pytest.fixture(params=DATABASES)
def either_site(request):
    """A shared site on each database in turn."""
    return request.getfixturevalue("site" if request.param == "sqlite" else "postgres_site")


@pytest.fixture(params=DATABASES)
def database(request, tmp_path):
    """The URL of an empty database of each kind in turn."""
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path / 'site.db'}"
    return request.getfixturevalue("postgres").new_database()


@pytest.fixture
def migrated(database):
    """The same, parsed, with the site's tables in it."""
    url = parse_url(database)
    migrate(url)
    return url
