from tests.storage.conftest import database, reports

__all__ = ["database", "reports"]
