"""A forked site whose deals depend only on the players' cuts."""

from fifteentwo.match import draft


def fix_the_secret():
    draft.new_secret = lambda _: "5e" * 32
