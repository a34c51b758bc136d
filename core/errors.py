"""The errors that newsloom raises. Each message is one line: the cause, then the remedy."""


class NewsloomError(Exception):
    """Anything that the user can put right."""


class InputError(NewsloomError):
    """A file, feed, record or argument cannot be used as it is."""


class SettingsError(NewsloomError):
    """The workspace or its settings cannot be used as they are."""


class DatabaseError(NewsloomError):
    """Neo4j cannot be started, reached or safely written to."""


class DownloadError(NewsloomError):
    """The server or a model cannot be fetched or verified."""
