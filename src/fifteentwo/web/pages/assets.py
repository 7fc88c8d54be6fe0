"""Static files, at addresses that change whenever any file does, so browsers can keep them."""

import hashlib
import mimetypes
from pathlib import Path

import fontpkg_barlow_semi_condensed as barlow  # type: ignore[import-untyped]
from starlette.responses import Response
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

FOLDER = Path(__file__).parents[1] / "static"

# The system's own table can be wrong or silent about these, and browsers then refuse the file.
for _type, _suffix in [("text/javascript", ".js"), ("text/css", ".css"), ("font/ttf", ".ttf")]:
    mimetypes.add_type(_type, _suffix)


def _fingerprint() -> str:
    digest = hashlib.sha256()
    for file in sorted(FOLDER.rglob("*.*")):
        digest.update(file.name.encode() + file.read_bytes())
    return f"v-{digest.hexdigest()[:10]}"


VERSION = _fingerprint()


def static(path: str) -> str:
    return f"/static/{VERSION}/{path}"


class Assets(StaticFiles):
    def __init__(self) -> None:
        super().__init__(directory=FOLDER)
        self._fonts = StaticFiles(directory=Path(str(barlow.ROOT)) / "files")

    async def get_response(self, path: str, scope: Scope) -> Response:
        parts = Path(path).parts
        # Any version is answered, as a page may come from another process during an upgrade.
        version = parts[0] if parts and parts[0].startswith("v-") else None
        parts = parts[bool(version) :]
        if parts[:1] == ("fonts",):
            response = await self._fonts.get_response(str(Path(*parts[1:])), scope)
        else:
            response = await super().get_response(str(Path(*parts)), scope)
        current = version == VERSION
        response.headers["Cache-Control"] = "max-age=31536000, immutable" if current else "no-cache"
        return response
