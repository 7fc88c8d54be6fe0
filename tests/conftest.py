import pytest
from hypothesis import HealthCheck, settings

from fifteentwo.storage.database.connect import parse_url
from fifteentwo.storage.database.migrate import migrate
from tests.support.postgres import Postgres
from tests.support.site import Site
from tests.support.stacked import allow_stacked_decks

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")

DATABASES = ["sqlite", "postgres"]


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """A running site on SQLite, with no rate limits, that tests share."""
    with Site(tmp_path_factory.mktemp("site"), prepare=allow_stacked_decks) as running:
        yield running


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as server:
        yield server


@pytest.fixture(scope="session")
def postgres_site(tmp_path_factory, postgres):
    with Site(tmp_path_factory.mktemp("site"), postgres.new_database()) as running:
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
