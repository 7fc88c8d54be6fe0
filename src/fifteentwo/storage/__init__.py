"""The database, which is the only truth. A query is a plain function of a connection."""
