"""Named numbers that only go up."""

from sqlalchemy import Connection, bindparam, select

from ..schema import counters, upsert

_VALUE = select(counters.c.value).where(counters.c.name == bindparam("name"))


def add_to(connection: Connection, name: str, amount: int) -> int:
    """Returns the new value. Others who add to this counter wait until the transaction ends."""
    add = upsert(connection, counters).values(name=name, value=amount)
    add = add.on_conflict_do_update(
        index_elements=["name"], set_={"value": counters.c.value + amount}
    )
    value: int = connection.execute(add.returning(counters.c.value)).scalar_one()
    return value


def raise_to(connection: Connection, name: str, value: int) -> None:
    """Set a counter, unless it is already higher."""
    set_it = upsert(connection, counters).values(name=name, value=value)
    connection.execute(
        set_it.on_conflict_do_update(
            index_elements=["name"], set_={"value": value}, where=counters.c.value < value
        )
    )


def value_of(connection: Connection, name: str) -> int:
    return connection.scalar(_VALUE, {"name": name}) or 0


def starting_with(connection: Connection, prefix: str) -> dict[str, int]:
    """The counters whose names begin with `prefix`, by the rest of their names."""
    rows = connection.execute(select(counters).where(counters.c.name.startswith(prefix)))
    return {name.removeprefix(prefix): value for name, value in rows}
