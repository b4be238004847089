"""Alembic's entry point. `database.connect` hands it a connection with a transaction open."""

from alembic import context

context.configure(connection=context.config.attributes["connection"], transactional_ddl=True)
context.run_migrations()
