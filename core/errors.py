"""The one exception family for faults that a user can mend."""


class UserError(ValueError):
    """Its message is one line that names the cause and the way out."""
