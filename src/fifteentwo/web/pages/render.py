"""Turning a template into a page."""

from functools import partial
from urllib.parse import quote, urlencode

from fastapi import APIRouter
from jinja2 import Environment, PackageLoader, StrictUndefined
from pydantic_core import to_jsonable_python
from starlette.responses import HTMLResponse, RedirectResponse

from fifteentwo.engine.levels import LEVELS
from fifteentwo.rules.variants import VARIANTS
from fifteentwo.storage.queries.users import GONE

from ..http.visit import Visit
from .assets import static

router = APIRouter(include_in_schema=False)
page = partial(router.api_route, methods=["GET", "HEAD"])
"""Declares a route that is no part of the API."""

_templates = Environment(
    loader=PackageLoader("fifteentwo.web"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_templates.globals |= {"static": static, "levels": LEVELS, "variants": VARIANTS, "gone": GONE}
# With nothing to give, Jinja's own gives a value that cannot even be asked whether it is there.
_templates.filters["first"] = lambda items: next(iter(items), None)
_templates.policies["json.dumps_kwargs"] = {"default": to_jsonable_python}


def render(visit: Visit, template: str, status: int = 200, **context: object) -> HTMLResponse:
    # A person on any page may soon want the engine, so it starts loading now.
    visit.site.engine.start()
    path, here = visit.connection.scope["path"], address_of(visit)
    context |= {"player": visit.user, "path": path, "here": here, "logged_out": visit.logged_out}
    context["site_name"] = visit.config.name
    response = HTMLResponse(_templates.get_template(template).render(context), status)
    if visit.token or visit.logged_out:
        # Each visit renews a live cookie. A dead one is removed, so its end is told only once.
        visit.set_cookie(response, visit.token)
    return response


def address_of(visit: Visit) -> str:
    query = visit.connection.url.query
    return quote(visit.connection.scope["path"]) + (f"?{query}" if query else "")


def log_in_first(path: str) -> RedirectResponse:
    return RedirectResponse(f"/login?{urlencode({'next': path})}", 303)
