"""The process that serves the site: its settings, its port, and what monitors ask of it."""
