"""Outcomes of matches and their readers, and plainer names for a table and a column."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    # Its rows matter only to running processes, and for seconds, so none need be carried over.
    op.drop_table("notices")
    op.create_table(
        "player_changes",
        sa.Column("player_id", sa.Text(), primary_key=True),
        sa.Column("number", sa.BigInteger(), nullable=False, index=True),
        sa.Column("at", sa.BigInteger(), nullable=False),
    )
    op.alter_column("turns", "glance", new_column_name="summary")
    op.create_table(
        "outcomes",
        sa.Column("number", sa.BigInteger(), primary_key=True, autoincrement=False),
        sa.Column("match_id", sa.Text(), nullable=False),
        sa.Column("ended_at", sa.BigInteger(), nullable=False),
        sa.Column("winner", sa.Integer()),
        sa.Column("ending", sa.Text(), nullable=False),
    )
    op.create_table(
        "outcome_readers",
        sa.Column("name", sa.Text(), primary_key=True),
        sa.Column("taken", sa.BigInteger(), nullable=False),
    )
    op.create_table(
        "counters",
        sa.Column("name", sa.Text(), primary_key=True),
        sa.Column("value", sa.BigInteger(), nullable=False),
    )
