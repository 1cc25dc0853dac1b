"""Two copies of the app may share one data folder. The second one says so."""

from PySide6.QtCore import QDir, QLockFile

from tabletop.core.messages import translate
from tabletop.kit.sheet import notice
from tabletop.kit.shell import Shell


def check(shell: Shell) -> QLockFile:
    """Keep the lock for as long as the app runs. One left by a killed copy does not count."""
    lock = QLockFile(str(shell.database.path.with_name("open.lock")))
    lock.setStaleLockTime(0)
    QDir().mkpath(str(shell.database.path.parent))
    if not lock.tryLock(0) and lock.error() == QLockFile.LockError.LockFailedError:
        text = translate(
            "storage",
            "You can play in both windows, and they share one history. "
            "If you go on with the same game in both, it is kept as two games.",
        )
        shell.show_sheet(notice(translate("storage", "Tabletop is open already"), text))
    return lock
