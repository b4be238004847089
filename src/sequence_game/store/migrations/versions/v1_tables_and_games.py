"""Tables, the action ids they have used, and finished games."""

import sqlalchemy as sa
from alembic import op

revision = "1"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "tables",
        sa.Column("code", sa.Text, primary_key=True),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("finished", sa.Boolean, nullable=False),
        sa.Column("changed_at", sa.Double, nullable=False),
        sa.Column("wake_at", sa.Double),
        sa.Column("state", sa.Text, nullable=False),
    )
    op.create_index("tables_by_age", "tables", ["finished", "changed_at"])
    waking = sa.text("wake_at IS NOT NULL")
    op.create_index(
        "tables_by_wake", "tables", ["wake_at"], sqlite_where=waking, postgresql_where=waking
    )
    op.create_table(
        "attempts",
        sa.Column("code", sa.Text, primary_key=True),
        sa.Column("version", sa.Integer, primary_key=True),
        sa.Column("key", sa.Text, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "games",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("code", sa.Text, nullable=False),
        sa.Column("finished_at", sa.Double, nullable=False),
        sa.Column("record", sa.Text, nullable=False),
    )
    op.create_index("games_by_age", "games", ["finished_at"])
