"""Named numbers that only go up."""

from sqlalchemy import Connection, select

from ..schema import counters, upsert


def add_to(connection: Connection, name: str, amount: int) -> int:
    """Returns the new value. Others who add to this counter wait until the transaction ends."""
    add = upsert(connection, counters).values(name=name, value=amount)
    add = add.on_conflict_do_update(
        index_elements=["name"], set_={"value": counters.c.value + amount}
    )
    value: int = connection.execute(add.returning(counters.c.value)).scalar_one()
    return value


def starting_with(connection: Connection, prefix: str) -> dict[str, int]:
    """The counters whose names begin with `prefix`, by the rest of their names."""
    rows = connection.execute(select(counters).where(counters.c.name.startswith(prefix)))
    return {name.removeprefix(prefix): value for name, value in rows}
