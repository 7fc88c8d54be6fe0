"""What is done to the database and the backups' folder before the site serves."""

import logging

from sqlalchemy import URL

from fifteentwo.storage.database import daily
from fifteentwo.storage.database.inspection import is_outdated
from fifteentwo.storage.database.migrate import migrate, transaction
from fifteentwo.storage.folders import why_unwritable
from fifteentwo.storage.queries import upkeep

from . import last_start
from .config import Config
from .errors import SetupError

log = logging.getLogger(__name__)


def prepare(config: Config, url: URL) -> None:
    """Create or upgrade the database. With daily backups, none is upgraded without a backup."""
    folder = config.backups_folder
    if folder and (why := why_unwritable(folder, create=True)):
        raise SetupError(
            f"cannot write backups to {folder}: {why}. "
            "Connect its disk, or choose another folder with --backups"
        )
    if folder and is_outdated(url):
        with daily.taking_turns(url):
            if is_outdated(url):  # Another server may have had its turn first.
                file = daily.back_up_before_upgrade(url, folder)
                log.warning("Backed up to %s, before upgrading the database.", file)
                migrate(url)
    migrate(url)
    with transaction(url) as connection:
        site = upkeep.name_site(connection)
    if folder and not daily.backups_of(site, folder) and (other := daily.of_another(site, folder)):
        log.warning(
            "This database is not the one that %s was made from. If games are missing, stop the "
            "site, move this database aside, and run `fifteentwo restore` with that file.",
            other,
        )
    last_start.remember(config)
