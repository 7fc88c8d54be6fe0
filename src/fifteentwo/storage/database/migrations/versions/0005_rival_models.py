"""What Rival has learned of each player, and which of their games it has studied."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.add_column("results", sa.Column("study", sa.Text()))
    op.create_table(
        "rival_models",
        sa.Column("player_id", sa.Text(), primary_key=True),
        sa.Column("games", sa.Integer(), nullable=False),
        sa.Column("noticed", sa.Text(), nullable=False),
        sa.Column("model", sa.LargeBinary(), nullable=False),
    )
