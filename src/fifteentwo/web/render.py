"""Turning a template into a page."""

from urllib.parse import quote

from jinja2 import Environment, PackageLoader, StrictUndefined
from starlette.responses import HTMLResponse

from fifteentwo.engine.levels import LEVELS

from .assets import static
from .visit import Visit

_templates = Environment(
    loader=PackageLoader("fifteentwo.web"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_templates.globals |= {"static": static, "levels": LEVELS}


def render(visit: Visit, template: str, status: int = 200, **context: object) -> HTMLResponse:
    # Someone is here, so they may soon want the engine. A site used only by bots never loads it.
    visit.site.engine.start()
    path, query = visit.connection.scope["path"], visit.connection.url.query
    here = quote(path) + (f"?{query}" if query else "")
    context |= {"player": visit.player, "path": path, "here": here}
    page = _templates.get_template(template).render(context)
    response = HTMLResponse(page, status)
    if visit.token:
        visit.set_cookie(response, visit.token)  # Its life runs from the last visit.
    return response
