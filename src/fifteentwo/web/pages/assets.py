"""Static files, at addresses that change whenever any file does, so browsers can keep them."""

import gzip
import hashlib
import mimetypes
from functools import lru_cache
from pathlib import Path

import fontpkg_barlow_semi_condensed as barlow  # type: ignore[import-untyped]
from starlette.concurrency import run_in_threadpool
from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.responses import FileResponse, Response
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

from .comments import without_comments

FOLDER = Path(__file__).parents[1] / "static"
TEMPLATES = FOLDER.with_name("templates")
WHOLE_FONTS = Path(str(barlow.ROOT)) / "files"

# The system's own table can be wrong or silent about these, and browsers then refuse the file.
for _type, _suffix in [("text/javascript", ".js"), ("text/css", ".css"), ("font/ttf", ".ttf")]:
    mimetypes.add_type(_type, _suffix)
for _type, _suffix in [("font/woff2", ".woff2"), ("image/svg+xml", ".svg"), ("image/png", ".png")]:
    mimetypes.add_type(_type, _suffix)


def fingerprint() -> str:
    """Templates count too, as a browser keeps some pages for as long as the version lasts."""
    digest = hashlib.sha256()
    for file in sorted([*FOLDER.rglob("*.*"), *TEMPLATES.rglob("*.*")]):
        digest.update(file.name.encode() + file.read_bytes())
    return f"v-{digest.hexdigest()[:10]}"


VERSION = fingerprint()


def static(path: str) -> str:
    return f"/static/{VERSION}/{path}"


@lru_cache(maxsize=1024)
def _slim(file: Path, _etag: str) -> tuple[bytes, bytes]:
    """A text file as it is sent, plain and compressed. The tag changes if the file is edited."""
    text = without_comments(file.read_bytes()) if file.suffix == ".js" else file.read_bytes()
    return text, gzip.compress(text, mtime=0)


async def _slimmed(found: FileResponse, scope: Scope) -> Response:
    plain, packed = await run_in_threadpool(_slim, Path(found.path), found.headers["etag"])
    headers = {name: found.headers[name] for name in ("content-type", "etag", "last-modified")}
    if "gzip" not in Headers(scope=scope).get("accept-encoding", ""):
        return Response(plain, headers=headers)
    return Response(
        packed, headers=headers | {"content-encoding": "gzip", "vary": "Accept-Encoding"}
    )


class Assets(StaticFiles):
    def __init__(self) -> None:
        super().__init__(directory=FOLDER)
        self._fonts = StaticFiles(directory=WHOLE_FONTS)

    async def get_response(self, path: str, scope: Scope) -> Response:
        parts = Path(path).parts
        # Any version is answered, as a page may come from another process during an upgrade.
        version = parts[0] if parts and parts[0].startswith("v-") else None
        parts = parts[bool(version) :]
        try:
            if parts[:1] == ("fonts",):
                response = await self._fonts.get_response(str(Path(*parts[1:])), scope)
            else:
                response = await super().get_response(str(Path(*parts)), scope)
        except OSError:  # Windows refuses even to look for names such as a*b.js and con.
            raise HTTPException(404) from None
        if isinstance(response, FileResponse) and path.endswith((".js", ".css", ".svg")):
            response = await _slimmed(response, scope)
        current = version == VERSION
        response.headers["Cache-Control"] = "max-age=31536000, immutable" if current else "no-cache"
        return response
