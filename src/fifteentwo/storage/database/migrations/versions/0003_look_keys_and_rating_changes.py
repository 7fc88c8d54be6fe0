"""A key for how each account's name looks, and how each rated match changed the ratings."""

import sqlalchemy as sa
from alembic import op

from fifteentwo.lookalikes import skeleton

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.add_column("results", sa.Column("rating_before", sa.Integer()))
    op.add_column("results", sa.Column("rating_after", sa.Integer()))
    op.add_column("players", sa.Column("look_key", sa.Text()))
    connection = op.get_bind()
    accounts = "SELECT id, name FROM players WHERE name_key IS NOT NULL ORDER BY created_at DESC"
    # Accounts that already look alike all stay. The oldest takes the key, which keeps out new ones.
    holders = {skeleton(name): id_ for id_, name in connection.execute(sa.text(accounts))}
    if holders:
        give = sa.text("UPDATE players SET look_key = :key WHERE id = :id")
        connection.execute(give, [{"key": key, "id": id_} for key, id_ in holders.items()])
    op.create_index("players_by_look", "players", ["look_key"], unique=True)
