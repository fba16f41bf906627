"""The one error that is the user's to mend, not ours."""


class GameError(Exception):
    """A refusal. Its message names the cause, and is shown with no traceback."""
