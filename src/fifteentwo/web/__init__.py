"""The site over HTTP: the API, the pages and their files."""
