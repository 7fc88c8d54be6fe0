"""Every route answers as it is described, and no request gets a 500."""

from collections import Counter, defaultdict
from contextlib import suppress
from random import Random
from unittest import SkipTest

import pytest
import schemathesis
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis.errors import Unsatisfiable

from tests.support.api import Client
from tests.support.full_site import full_site
from tests.support.real_requests import RealRequests

CHECKS = ["not_a_server_error", "response_schema_conformance", "content_type_conformance"]
MUST_BE_REAL = {
    *("prompt", "commitment", "password", "key", "name", "challenge", "match", "step"),
    *("member", "entrant", "entrants", "round", "keys", "endpoint"),
}
"""The fields for which nothing made up would get a request past its first check."""
_rng = Random(1)
"""Hypothesis gives the shared generator the same seed for every example."""


def test_every_json_answer_has_a_schema_that_names_its_fields(site):
    description = Client(site).get("/openapi.json")
    answers = [
        (path, answer["schema"])
        for path, methods in description["paths"].items()
        for route in methods.values()
        if (answer := route["responses"].get("200", {}).get("content", {}).get("application/json"))
    ]
    assert len(answers) >= 37
    shapes = [(path, shape) for path, schema in answers for shape in schema.get("anyOf", [schema])]
    assert [path for path, shape in shapes if "$ref" not in shape] == []
    vague = [
        (name, field)
        for name, schema in description["components"]["schemas"].items()
        for field, shape in schema.get("properties", {}).items()
        if "'additionalProperties': True" in str(shape) or not shape.keys() - {"title"}
    ]
    assert vague == []


class Prober:
    """Sends Schemathesis's requests as the right caller with real ids, and checks the answers."""

    def __init__(self, full):
        self.schema = schemathesis.openapi.from_url(f"{full.site.url}/api/v1/openapi.json")
        self.schema.config.checks.update(included_check_names=CHECKS)
        self.statuses = defaultdict(Counter)
        self._requests, self._unused = RealRequests(full), {}

    def send_real(self, operation):
        real = self._real(operation)
        body = {} if real.body is None else {"body": real.body}
        case = operation.Case(path_parameters=self._ids(operation), query=real.query, **body)
        return self._send(case)

    def send_generated(self, case):
        """One in ten goes as it came. Of the rest, half change just one field of a real one."""
        real, chance = self._real(case.operation), _rng.random()
        if chance > 0.1:
            case.path_parameters = self._ids(case.operation)
            case.query = _mixed(case.query, real.query, chance > 0.55)
            case.body = _mixed(case.body, real.body, chance > 0.55)
        return self._send(case)

    def _real(self, operation):
        if operation.label not in self._unused:
            name = operation.definition.raw["operationId"]
            self._unused[operation.label] = self._requests.new(name)
        return self._unused[operation.label]

    def _ids(self, operation):
        ids = self._real(operation).ids
        return {each.name: ids[each.name] for each in operation.path_parameters}

    def _send(self, case):
        label = case.operation.label
        response = case.call(headers=self._real(case.operation).caller.headers, timeout=60)
        self.statuses[label][response.status_code] += 1
        if response.status_code < 300 and case.method.upper() != "GET":
            del self._unused[label]
        case.validate_response(response)
        return response


def _mixed(generated, real, mostly_real):
    if not (real and isinstance(generated, dict)):
        return generated
    made_up = [*generated.items()]
    if mostly_real:
        return real | dict(_rng.sample(made_up, min(1, len(made_up))))
    return generated | {name: real[name] for name in MUST_BE_REAL & real.keys() & generated.keys()}


def operations_of(schema):
    return [result.ok() for result in schema.get_all_operations()]


def test_every_route_takes_a_real_request_and_answers_as_described(tmp_path):
    with full_site(tmp_path) as full:
        prober = Prober(full)
        answers = {each.label: prober.send_real(each) for each in operations_of(prober.schema)}
    assert {label: it.text for label, it in answers.items() if it.status_code >= 300} == {}


def probe(prober, operation, mode):
    # Schemathesis's own pytest plug-in relies on a private name that pytest 9.2 has dropped.
    @given(operation.as_strategy(generation_mode=mode))
    @settings(max_examples=12, suppress_health_check=[*HealthCheck], phases=[Phase.generate])
    def send(case):
        prober.send_generated(case)

    # A route that takes nothing cannot be sent anything wrong.
    with suppress(Unsatisfiable, SkipTest):
        send()


@pytest.mark.slow
def test_whatever_schemathesis_sends_is_answered_as_described(tmp_path, database, subtests):
    with full_site(tmp_path, database) as full:
        prober = Prober(full)
        for operation in operations_of(prober.schema):
            with subtests.test(operation.label):
                for mode in schemathesis.GenerationMode:
                    probe(prober, operation, mode)
                statuses = prober.statuses[operation.label]
                print(operation.label, dict(statuses))
                # A route that nearly always said "no such thing" or "not yours" was hardly tried.
                assert sum(statuses[it] for it in (401, 403, 404)) < 0.6 * statuses.total()
