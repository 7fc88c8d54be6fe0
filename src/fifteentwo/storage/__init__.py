"""The database, which is the only truth. `schema` has its tables."""
