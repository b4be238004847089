"""Players, groups and their results, the coach's figures, Web Push, and appended moves."""

import sqlalchemy as sa
from alembic import op

revision = "2"
down_revision = "1"


def upgrade() -> None:
    op.create_table(
        "moves",
        sa.Column("code", sa.Text, primary_key=True),
        sa.Column("version", sa.Integer, primary_key=True),
        sa.Column("key", sa.Text),
        sa.Column("move", sa.Text, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "players",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("created_at", sa.Double, nullable=False),
        sa.Column("idle_since", sa.Double),
        sa.Column("progress", sa.Text),
    )
    op.create_index("players_by_idleness", "players", ["idle_since"])
    op.create_table(
        "devices",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("player_id", sa.Text, nullable=False),
        sa.Column("token_hash", sa.Text, nullable=False),
        sa.Column("cookie_hash", sa.Text, nullable=False),
        sa.Column("recalled_hash", sa.Text, nullable=False),
        sa.Column("salt", sa.Text, nullable=False),
        sa.Column("label", sa.Text, nullable=False),
        sa.Column("added_at", sa.Double, nullable=False),
        sa.Column("seen_at", sa.Double, nullable=False),
        sa.Column("cut_off_at", sa.Double),
    )
    op.create_index("devices_by_cookie", "devices", ["cookie_hash"])
    op.create_index(
        "devices_by_cut_off",
        "devices",
        ["cut_off_at"],
        sqlite_where=sa.text("cut_off_at IS NOT NULL"),
        postgresql_where=sa.text("cut_off_at IS NOT NULL"),
    )
    op.create_index("devices_by_player", "devices", ["player_id"])
    op.create_index("devices_by_recalled", "devices", ["recalled_hash"])
    op.create_index("devices_by_token", "devices", ["token_hash"])
    op.create_table(
        "links",
        sa.Column("token_hash", sa.Text, primary_key=True),
        sa.Column("kind", sa.Text, nullable=False),
        sa.Column("subject", sa.Text, nullable=False),
        sa.Column("made_by", sa.Text, nullable=False),
        sa.Column("expires_at", sa.Double, nullable=False),
        sa.Column("used_by", sa.Text),
    )
    op.create_index("links_by_subject", "links", ["subject"])
    op.create_table(
        "table_owners",
        sa.Column("owner", sa.Text, primary_key=True),
        sa.Column("code", sa.Text, primary_key=True),
        sqlite_with_rowid=False,
    )
    op.create_index("table_owners_by_table", "table_owners", ["code"])
    op.create_table(
        "player_games",
        sa.Column("player_id", sa.Text, primary_key=True),
        sa.Column("game_id", sa.Text, primary_key=True),
        sa.Column("seat", sa.Integer, nullable=False),
        sa.Column("played_at", sa.Double, nullable=False),
        sa.Column("result", sa.Text, nullable=False),
    )
    op.create_index("player_games_by_age", "player_games", ["player_id", "played_at"])
    op.create_index("player_games_by_game", "player_games", ["game_id"])
    op.create_table(
        "pending_reviews",
        sa.Column("game_id", sa.Text, primary_key=True),
        sa.Column("due_at", sa.Double, nullable=False),
        sa.Column("tries", sa.Integer, nullable=False),
    )
    op.create_index("pending_reviews_by_age", "pending_reviews", ["due_at"])
    op.create_table(
        "figures",
        sa.Column("game_id", sa.Text, primary_key=True),
        sa.Column("seat", sa.Integer, primary_key=True),
        sa.Column("member_id", sa.Text),
        sa.Column("played_at", sa.Double, nullable=False),
        sa.Column("decisions", sa.Integer, nullable=False),
        sa.Column("mistakes", sa.Integer, nullable=False),
        sa.Column("blunders", sa.Integer, nullable=False),
        sa.Column("error_rate", sa.Double, nullable=False),
        sa.Column("luck", sa.Double, nullable=False),
        sa.Column("mistake_kinds", sa.JSON, nullable=False),
    )
    op.create_index(
        "figures_by_member",
        "figures",
        ["member_id", "played_at", "game_id", "mistakes", "blunders", "error_rate", "luck"],
    )
    op.create_table(
        "groups",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("code", sa.Text, nullable=False),
        sa.Column("changed_at", sa.Double, nullable=False),
        sa.Column("edition", sa.Integer, nullable=False),
        sa.Column("result_count", sa.Integer, nullable=False),
        sa.Column("state", sa.Text, nullable=False),
    )
    op.create_index("groups_by_age", "groups", ["changed_at"])
    op.create_index("groups_by_code", "groups", ["code"], unique=True)
    op.create_table(
        "members",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("group_id", sa.Text, nullable=False),
        sa.Column("player_id", sa.Text),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("status", sa.Text, nullable=False),
        sa.Column("merged_into", sa.Text),
        sa.Column("joined_at", sa.Double, nullable=False),
        sa.Column("here_at", sa.Double, nullable=False),
    )
    op.create_index("members_by_group", "members", ["group_id"])
    op.create_index("members_by_player", "members", ["player_id"])
    op.create_table(
        "results",
        sa.Column("group_id", sa.Text, primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("id", sa.Text, nullable=False),
        sa.Column("played_at", sa.Double, nullable=False),
        sa.Column("struck", sa.Boolean, nullable=False),
        sa.Column("result", sa.Text, nullable=False),
    )
    op.create_index("results_by_age", "results", ["group_id", "played_at", "number"])
    op.create_index("results_by_id", "results", ["id"], unique=True)
    op.create_index("results_by_striking", "results", ["group_id", "struck"])
    op.create_table(
        "standings",
        sa.Column("group_id", sa.Text, primary_key=True),
        sa.Column("season", sa.Text, primary_key=True),
        sa.Column("method", sa.Integer, nullable=False),
        sa.Column("edition", sa.Integer, nullable=False),
        sa.Column("result_count", sa.Integer, nullable=False),
        sa.Column("state", sa.Text, nullable=False),
    )
    op.add_column("tables", sa.Column("warned_in", sa.Integer))
    op.create_table(
        "server_keys",
        sa.Column("name", sa.Text, primary_key=True),
        sa.Column("secret", sa.Text, nullable=False),
    )
    op.create_table(
        "subscriptions",
        sa.Column("owner", sa.Text, primary_key=True),
        sa.Column("browser", sa.Text, primary_key=True),
        sa.Column("device", sa.Text),
        sa.Column("code", sa.Text),
        sa.Column("endpoint", sa.Text, nullable=False),
        sa.Column("p256dh", sa.Text, nullable=False),
        sa.Column("auth", sa.Text, nullable=False),
        sa.Column("language", sa.Text, nullable=False),
        sa.Column("contact", sa.Text, nullable=False),
        sa.Column("renewed_at", sa.Double, nullable=False),
    )
    op.create_index("subscriptions_by_age", "subscriptions", ["renewed_at"])
    op.create_index("subscriptions_by_browser", "subscriptions", ["browser"])
    op.create_index("subscriptions_by_device", "subscriptions", ["device"])
    op.create_index("subscriptions_by_table", "subscriptions", ["code"])
    op.create_table(
        "pending_alerts",
        sa.Column("code", sa.Text, primary_key=True),
        sa.Column("browser", sa.Text, primary_key=True),
        sa.Column("owner", sa.Text, nullable=False),
        sa.Column("seat_id", sa.Text, nullable=False),
        sa.Column("kind", sa.Text, nullable=False),
        sa.Column("tries", sa.Integer, nullable=False),
        sa.Column("due_at", sa.Double, nullable=False),
    )
    op.create_index("pending_alerts_by_age", "pending_alerts", ["due_at"])
