"""The cache of compiled code. A tiny function stands in for the engine, which takes far longer."""

import json
import os
import resource
from random import Random

import pytest

from fifteentwo.engine.core import cache
from fifteentwo.engine.core.jit import compiled
from tests.support.site import run


def double(number):
    return 2 * number


def loads():
    """Whether a fresh wrapping of `double` came from the cache. Either way it must be right."""
    cache.cache_folder.cache_clear()
    function = compiled(double)
    assert function(21) == 42
    return bool(function.stats.cache_hits)


@pytest.fixture
def root(tmp_path, monkeypatch):
    monkeypatch.setenv("FIFTEENTWO_CACHE", str(tmp_path / "cache"))
    yield tmp_path / "cache"
    cache.cache_folder.cache_clear()


def flip_a_bit(content):
    middle = len(content) // 2
    return content[:middle] + bytes([content[middle] ^ 1]) + content[middle + 1 :]


DAMAGE = {
    "emptied": lambda content: b"",
    "truncated": lambda content: content[: len(content) // 2],
    "garbage": lambda content: Random(0).randbytes(len(content)),
    "one bit": flip_a_bit,
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_file_is_compiled_and_kept_again(root, damage, caplog):
    assert [loads(), loads()] == [False, True]
    assert not caplog.messages
    (file,) = root.glob("*/*")
    file.write_bytes(DAMAGE[damage](file.read_bytes()))
    assert [loads(), loads()] == [False, True]
    (message,) = caplog.messages
    assert "damaged" in message


def test_each_type_of_argument_has_its_own_code(root):
    loads()
    assert compiled(double)(0.25) == 0.5
    assert loads()


@pytest.mark.parametrize("folder", ["a file", "x" * 5000], ids=["a file", "too long"])
def test_a_folder_that_cannot_be_made_is_done_without(root, folder, monkeypatch, caplog):
    root.mkdir()
    (root / "a file").touch()
    monkeypatch.setenv("FIFTEENTWO_CACHE", str(root / folder))
    assert not loads()
    assert cache.why_unwritable() in caplog.text


def test_a_home_folder_is_understood_as_a_shell_would(root, monkeypatch):
    monkeypatch.setenv("HOME", str(root))
    for given, meant in [("~/here", root / "here"), ("~no-such-user", "~no-such-user")]:
        monkeypatch.setenv("FIFTEENTWO_CACHE", given)
        cache.cache_folder.cache_clear()
        assert str(cache.cache_folder().path.parent) == str(meant)


def fill_the_disk():
    """No file can grow. Unlike a folder's permissions, this holds for root too."""
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, resource.getrlimit(resource.RLIMIT_FSIZE)[1]))


def test_a_cache_that_cannot_be_written_is_still_read_and_is_left_tidy(root, caplog):
    loads()
    files, limits = list(root.glob("*/*")), resource.getrlimit(resource.RLIMIT_FSIZE)
    fill_the_disk()
    try:
        assert loads()
        assert cache.why_unwritable() == "File too large"
        assert compiled(double)(0.25) == 0.5
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    (message,) = caplog.messages
    assert "cannot be written" in message
    assert list(root.glob("*/*")) == files


@pytest.mark.slow
def test_a_command_answers_the_same_whatever_becomes_of_the_cache(root):
    def discard(**options):
        arguments = ["discard", "5H 5C 6D JS 9C KD", "--score", "115*-110", "--json"]
        result = run(*arguments, env=dict(os.environ), **options)
        return json.loads(result.stdout), result.stderr

    answer, complaint = discard()
    assert not complaint
    files = sorted(root.glob("*/*"))
    # Some files stay whole, so that code which is loaded must work with code which is compiled.
    for file in Random(0).sample(files, 3 * len(files) // 4):
        file.write_bytes(flip_a_bit(file.read_bytes()))
    for options, said in [({"preexec_fn": fill_the_disk}, "cannot be written"), ({}, "damaged")]:
        again, complaint = discard(**options)
        assert again == answer
        assert said in complaint
    assert discard() == (answer, "")
