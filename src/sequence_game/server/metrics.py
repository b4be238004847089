"""What `/metrics` reports. No label names a table or a player."""

from prometheus_client import Counter, Gauge, Histogram

_SECONDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5)

tables_created = Counter("sequence_tables_created", "Tables created")
games_finished = Counter("sequence_games_finished", "Games finished")
changes = Counter("sequence_changes", "Changes to tables that were committed")
refusals = Counter("sequence_refusals", "Requests refused", ["status"])
database_errors = Counter("sequence_database_errors", "Reads and writes that failed")
dropped = Counter("sequence_connections_dropped", "Connections cut off", ["reason"])
pushes = Counter("sequence_pushes", "Notifications posted to push services", ["outcome"])
tables_in_memory = Gauge("sequence_tables_in_memory", "Tables held in memory")
sockets = Gauge("sequence_sockets", "Open sockets")
busy = Gauge("sequence_busy", "1 while new tables, spectators and reviews are refused")
commit_seconds = Histogram("sequence_commit_seconds", "Time for a group commit", buckets=_SECONDS)
bot_seconds = Histogram("sequence_bot_seconds", "Time to get a bot's move", buckets=_SECONDS)
