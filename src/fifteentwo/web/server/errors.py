"""Why the site cannot start."""


class SetupError(Exception):
    """The message is one line for the operator."""
