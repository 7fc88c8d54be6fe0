"""Parameters for a sweep, of which `make test` runs a part and `make exhaustive` the rest."""

import pytest


def slow(*values):
    return pytest.param(*values, marks=pytest.mark.slow)


def sweep(values, quick):
    return [value if value in quick else slow(value) for value in values]
