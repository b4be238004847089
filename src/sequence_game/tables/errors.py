"""The ways in which a table says no."""

from sequence_game.rules.errors import SequenceError


class NotFoundError(SequenceError):
    """No such table, seat or game."""


class UnknownTokenError(SequenceError):
    """The token is missing, or is not one of this table's."""


class ForbiddenError(SequenceError):
    """That is for someone else to do."""


class ConflictError(SequenceError):
    """That can't be done as the table now stands."""
