"""The one error that is the user's to mend, not ours."""

from crownmarch.core.text import Text


class GameError(Exception):
    """A refusal. Its message names the cause, and is shown with no traceback.

    Give it a Text if the game's window can show it, so that it is translated.
    """


def cause_of(error: Exception) -> Text | str:
    return error.args[0] if error.args and isinstance(error.args[0], Text) else str(error)
