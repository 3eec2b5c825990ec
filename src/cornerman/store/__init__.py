"""What is kept on disk: the database, its migrations, the event log and attached files."""
