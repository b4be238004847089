"""The database's tables, as they stand after the last migration."""

import json

from sqlalchemy import (
    JSON,
    Boolean,
    Column,
    Dialect,
    Double,
    Index,
    Integer,
    MetaData,
    Table,
    Text,
    TypeDecorator,
    text,
)

REVISION = "2"

metadata = MetaData()


class Name(TypeDecorator[str]):
    """Stored as JSON in ASCII, so that any name fits a PostgreSQL database of any encoding."""

    impl = Text
    cache_ok = True

    def process_bind_param(self, value: str | None, dialect: Dialect) -> str:
        return json.dumps(value)

    def process_result_value(self, value: str | None, dialect: Dialect) -> str | None:
        return value and json.loads(value)


tables = Table(
    "tables",
    metadata,
    Column("code", Text, primary_key=True),
    Column("version", Integer, nullable=False),
    Column("finished", Boolean, nullable=False),
    Column("changed_at", Double, nullable=False),
    # When the lease on the table's automatic move runs out, and any process may take it up.
    Column("wake_at", Double),
    Column("state", Text, nullable=False),
    Column("warned_in", Integer),  # the version whose players were warned of its expiry
    Index("tables_by_age", "finished", "changed_at"),
    Index(
        "tables_by_wake",
        "wake_at",
        sqlite_where=text("wake_at IS NOT NULL"),
        postgresql_where=text("wake_at IS NOT NULL"),
    ),
)

# The versions since a table's `state` was written, each a move, with its action id if it has one.
moves = Table(
    "moves",
    metadata,
    Column("code", Text, primary_key=True),
    Column("version", Integer, primary_key=True),
    Column("key", Text),
    Column("move", Text, nullable=False),
    sqlite_with_rowid=False,
)

# The action ids that have succeeded, so that a repeat changes nothing, with the version each made.
# Those of the latest moves are still in `moves`.
attempts = Table(
    "attempts",
    metadata,
    Column("code", Text, primary_key=True),
    Column("version", Integer, primary_key=True),
    Column("key", Text, nullable=False),
    sqlite_with_rowid=False,
)

games = Table(
    "games",
    metadata,
    Column("id", Text, primary_key=True),
    Column("code", Text, nullable=False),
    Column("finished_at", Double, nullable=False),
    Column("record", Text, nullable=False),
    Index("games_by_age", "finished_at"),
)

players = Table(
    "players",
    metadata,
    Column("id", Text, primary_key=True),
    Column("name", Name, nullable=False),
    Column("created_at", Double, nullable=False),
    # When they were last seen, until they are found to have played. Then they never expire.
    Column("idle_since", Double),
    Column("progress", Text),
    Index("players_by_idleness", "idle_since"),
)

devices = Table(
    "devices",
    metadata,
    Column("id", Text, primary_key=True),
    Column("player_id", Text, nullable=False),
    Column("token_hash", Text, nullable=False),
    Column("cookie_hash", Text, nullable=False),
    # The token that the cookie gives back. It differs only once a browser has lost its cookie.
    Column("recalled_hash", Text, nullable=False),
    Column("salt", Text, nullable=False),
    Column("label", Text, nullable=False),
    Column("added_at", Double, nullable=False),
    Column("seen_at", Double, nullable=False),
    # Set while its seats are being taken from it, after which the row goes.
    Column("cut_off_at", Double),
    Index("devices_by_player", "player_id"),
    Index("devices_by_token", "token_hash"),
    Index("devices_by_cookie", "cookie_hash"),
    Index("devices_by_recalled", "recalled_hash"),
    # Partial, or SQLite would use it to look for a token among all the devices that work.
    Index(
        "devices_by_cut_off",
        "cut_off_at",
        sqlite_where=text("cut_off_at IS NOT NULL"),
        postgresql_where=text("cut_off_at IS NOT NULL"),
    ),
)

# Single-use links. A `device` link's subject is a player, and a `member` link's a group's member.
links = Table(
    "links",
    metadata,
    Column("token_hash", Text, primary_key=True),
    Column("kind", Text, nullable=False),
    Column("subject", Text, nullable=False),
    Column("made_by", Text, nullable=False),  # a device
    Column("expires_at", Double, nullable=False),
    Column("used_by", Text),  # a device
    Index("links_by_subject", "subject"),
)

# The tables at which a player has had a seat, and a group's tables. The owner is an id of either.
table_owners = Table(
    "table_owners",
    metadata,
    Column("owner", Text, primary_key=True),
    Column("code", Text, primary_key=True),
    Index("table_owners_by_table", "code"),
    sqlite_with_rowid=False,
)

player_games = Table(
    "player_games",
    metadata,
    Column("player_id", Text, primary_key=True),
    Column("game_id", Text, primary_key=True),
    Column("seat", Integer, nullable=False),
    Column("played_at", Double, nullable=False),
    Column("result", Text, nullable=False),
    Index("player_games_by_age", "player_id", "played_at"),
    Index("player_games_by_game", "game_id"),
)

# Finished games that the coach has yet to look at. A process leases one by putting `due_at` off.
pending_reviews = Table(
    "pending_reviews",
    metadata,
    Column("game_id", Text, primary_key=True),
    Column("due_at", Double, nullable=False),
    Column("tries", Integer, nullable=False),
    Index("pending_reviews_by_age", "due_at"),
)

# What the coach made of one seat's game. `member_id` is set if it counts towards a group's figures.
figures = Table(
    "figures",
    metadata,
    Column("game_id", Text, primary_key=True),
    Column("seat", Integer, primary_key=True),
    Column("member_id", Text),
    Column("played_at", Double, nullable=False),
    Column("decisions", Integer, nullable=False),
    Column("mistakes", Integer, nullable=False),
    Column("blunders", Integer, nullable=False),
    Column("error_rate", Double, nullable=False),
    Column("luck", Double, nullable=False),
    Column("mistake_kinds", JSON, nullable=False),
    # A covering index: a season's sums are read from it alone.
    Index(
        "figures_by_member",
        "member_id",
        "played_at",
        "game_id",
        "mistakes",
        "blunders",
        "error_rate",
        "luck",
    ),
)

groups = Table(
    "groups",
    metadata,
    Column("id", Text, primary_key=True),
    Column("code", Text, nullable=False),
    Column("changed_at", Double, nullable=False),
    # It grows with each change that alters what past results add up to.
    Column("edition", Integer, nullable=False),
    Column("result_count", Integer, nullable=False),
    Column("state", Text, nullable=False),
    Index("groups_by_code", "code", unique=True),
    Index("groups_by_age", "changed_at"),
)

members = Table(
    "members",
    metadata,
    Column("id", Text, primary_key=True),
    Column("group_id", Text, nullable=False),
    Column("player_id", Text),
    Column("name", Name, nullable=False),
    Column("status", Text, nullable=False),
    Column("merged_into", Text),
    Column("joined_at", Double, nullable=False),
    Column("here_at", Double, nullable=False),
    Index("members_by_group", "group_id"),
    Index("members_by_player", "player_id"),
)

# A group's games, numbered from 1 in the order in which they were saved.
results = Table(
    "results",
    metadata,
    Column("group_id", Text, primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("id", Text, nullable=False),
    Column("played_at", Double, nullable=False),
    Column("struck", Boolean, nullable=False),
    Column("result", Text, nullable=False),
    Index("results_by_id", "id", unique=True),
    Index("results_by_age", "group_id", "played_at", "number"),
    Index("results_by_striking", "group_id", "struck"),
)

# What a group's first `result_count` results add up to. Any row can be worked out again.
standings = Table(
    "standings",
    metadata,
    Column("group_id", Text, primary_key=True),
    Column("season", Text, primary_key=True),
    Column("method", Integer, nullable=False),
    Column("edition", Integer, nullable=False),
    Column("result_count", Integer, nullable=False),
    Column("state", Text, nullable=False),
)

server_keys = Table(
    "server_keys",
    metadata,
    Column("name", Text, primary_key=True),
    Column("secret", Text, nullable=False),
)

# The owner is a player on a `device`, or the hash of a seat's token at the table with a `code`.
subscriptions = Table(
    "subscriptions",
    metadata,
    Column("owner", Text, primary_key=True),
    Column("browser", Text, primary_key=True),  # the endpoint's hash
    Column("device", Text),
    Column("code", Text),
    Column("endpoint", Text, nullable=False),
    Column("p256dh", Text, nullable=False),
    Column("auth", Text, nullable=False),
    Column("language", Text, nullable=False),
    Column("contact", Text, nullable=False),
    Column("renewed_at", Double, nullable=False),
    Index("subscriptions_by_age", "renewed_at"),
    Index("subscriptions_by_browser", "browser"),
    Index("subscriptions_by_device", "device"),
    Index("subscriptions_by_table", "code"),
)

pending_alerts = Table(
    "pending_alerts",
    metadata,
    Column("code", Text, primary_key=True),
    Column("browser", Text, primary_key=True),
    Column("owner", Text, nullable=False),
    Column("seat_id", Text, nullable=False),
    Column("kind", Text, nullable=False),
    Column("tries", Integer, nullable=False),
    Column("due_at", Double, nullable=False),
    Index("pending_alerts_by_age", "due_at"),
)
