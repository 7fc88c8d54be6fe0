"""Using the database: connecting, committing, migrating and copying."""
