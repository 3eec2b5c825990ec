"""Run by Alembic, with the connection and the branch that `migrate.upgrade` gives it."""

from alembic import context

context.configure(**context.config.attributes, transactional_ddl=True, render_as_batch=True)
context.run_migrations()
