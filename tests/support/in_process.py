"""Using a site's own classes, in the test's process."""

from fifteentwo.match.settings import Settings
from fifteentwo.site.receipts import Receipt


async def new_guest(site):
    receipt = Receipt()
    return await site.accounts.identify(receipt.token(await site.accounts.add_guest(None, receipt)))


async def new_room(site, host, **settings):
    view = await site.matches.create(host, Settings(**settings), Receipt())
    return await site.rooms.get(view["id"])
