"""Writes files and folders so that none is ever seen half-written."""

import errno
import glob
import os
import shutil
import stat
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock

from ldpc.errors import InputError, LDPCError


def require_folder(path: Path) -> None:
    """Check that a file's folder exists, before starting work whose result would go there."""
    if not path.parent.is_dir():
        raise InputError(f"The folder {path.parent} doesn't exist. Create it, or choose another.")


@contextmanager
def replacing(path: Path, sources: Iterable[Path] = ()) -> Iterator[Path]:
    """Yield a temporary file, which replaces `path` if the block ends without an error.

    It lies in a private folder of its own, and ends up no more readable than its `sources`.
    """
    named, path = path, path.resolve()  # A link stays, and its target is written.
    # A killed process may have left its folder behind.
    for left in path.parent.glob(f".{glob.escape(path.name)}.*.part"):
        from psutil import pid_exists

        if (owner := left.suffixes[-2][1:]).isdecimal() and not pid_exists(int(owner)):
            shutil.rmtree(left, ignore_errors=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}.part") / path.name
    try:
        draft.parent.mkdir(mode=stat.S_IRWXU, exist_ok=True)
        draft.touch()
        yield draft
        mode = (path if path.is_file() else draft).stat().st_mode
        for source in (each.stat() for each in sources):
            is_same_group = source.st_gid == draft.stat().st_gid or source.st_mode & stat.S_IROTH
            mode &= source.st_mode & ~(0 if is_same_group else stat.S_IRWXG) | stat.S_IRWXU
        draft.chmod(mode | stat.S_IWUSR)
        with draft.open("r+b") as written:
            os.fsync(written.fileno())
        draft.replace(path)
    except OSError as error:
        if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
            raise LDPCError(
                f"There is no room for {named}. Make some, and run this again."
            ) from error
        raise
    finally:
        shutil.rmtree(draft.parent, ignore_errors=True)


def built_once(folder: Path, fill: Callable[[Path], object]) -> Path:
    """Build a folder with `fill`, unless it exists.

    The folder appears only when it is complete, even if several processes race or one is killed.
    """

    if not folder.exists():
        folder.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(f"{folder}.lock"):
            if not folder.exists():
                unfinished = Path(f"{folder}.unfinished")
                shutil.rmtree(unfinished, ignore_errors=True)
                unfinished.mkdir()
                fill(unfinished)
                unfinished.rename(folder)
    return folder
