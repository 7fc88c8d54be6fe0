"""What is asked of the database, a file a subject. A query is a plain function of a connection."""
