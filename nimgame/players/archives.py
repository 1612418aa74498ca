"""Private copies of what was handed in, from a zip or a folder, within limits."""

import os
import re
import shutil
import zlib
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from io import BufferedReader, FileIO
from itertools import takewhile
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from nimgame.engine.errors import NimError
from nimgame.engine.wording import say

MOST_BYTES, MOST_FILES = 200_000_000, 20_000
_LONGEST_LISTING = 2000 * MOST_FILES
_LIMITS = say("{size} MB or {files:,} files", size=MOST_BYTES // 10**6, files=MOST_FILES)
_TOO_LARGE = say("It unpacks to more than {limits}", limits=_LIMITS)
_TOO_LARGE_A_PART = say(
    "It is so large that the zip would unpack to more than {limits}", limits=_LIMITS
)
_BROKEN = BadZipFile, OSError, RuntimeError, ValueError, EOFError, zlib.error
_OF_TOOLS = re.compile(r"\.[^.].*|__MACOSX|__pycache__|node_modules|site-packages")
_OF_AN_ENVIRONMENT = {"bin", "etc", "include", "lib", "lib64", "scripts", "share"}
ENVIRONMENT = "pyvenv.cfg"
_PLAIN_PART = re.compile(r"(?![.]*$|[A-Za-z]:).*", re.DOTALL)


def is_a_tools(folder_name: str, is_in_an_environment: bool) -> bool:
    """Whether a folder is plainly not a student's work. A program may lie beside `pyvenv.cfg`."""
    is_installed = is_in_an_environment and folder_name.lower() in _OF_AN_ENVIRONMENT
    return is_installed or bool(_OF_TOOLS.fullmatch(folder_name))


def files_in(folder: Path) -> Iterator[Path]:
    """All the files at any depth, in order, but for those of tools and behind links to folders."""
    for here, folders, files in os.walk(folder):
        folders[:] = sorted(name for name in folders if not is_a_tools(name, ENVIRONMENT in files))
        yield from filter(Path.is_file, (Path(here, name) for name in sorted(files)))


def copy(files: Iterable[Path], source: Path, target: Path) -> None:
    """Copy files from under one folder to under another. Raises NimError past the limits."""
    wanted, size = [], 0
    for file in files:
        wanted.append(file)
        if (size := size + file.stat().st_size) > MOST_BYTES or len(wanted) > MOST_FILES:
            raise NimError(say("It has more than {limits}", limits=_LIMITS))
    for file in wanted:
        (copied := target / file.relative_to(source)).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(file, copied)


def _share(members: Collection[ZipInfo]) -> tuple[float, float]:
    """The share of each limit that these would use."""
    return sum(member.file_size for member in members) / MOST_BYTES, len(members) / MOST_FILES


@dataclass
class Allowance:
    """The shares of the limits that a zip, with the zips inside it, has used."""

    used: tuple[float, float] = 0, 0
    reserve: "Allowance | None" = None
    """For small zips inside it, so that a classmate's large one cannot use up their room."""

    def take(self, members: Collection[ZipInfo]) -> bool:
        """Make room for these if there is any, and return whether there was."""
        size, files = _share(members)
        if self.reserve and max(size, files) <= 1 / 200 and self.reserve.take(members):
            return True
        if fits := max(wanted := (self.used[0] + size, self.used[1] + files)) <= 1:
            self.used = wanted
        return fits


def _by_entry(members: Sequence[ZipInfo]) -> dict[Path, list[ZipInfo]]:
    """The files that are not tools', by the outermost file or folder that tells them apart."""
    for member in members:
        # Some tools for Windows write its own separator.
        member.filename = member.filename.replace("\\", "/")
    # A part of dots alone, or with a drive's colon, could lead out of the folder.
    paths = [tuple(filter(_PLAIN_PART.fullmatch, member.filename.split("/"))) for member in members]
    environments = {parts[:-1] for parts in paths if parts[-1:] == (ENVIRONMENT,)}
    files, folders = {}, set()
    for member, parts in zip(members, paths, strict=True):
        above = parts if member.is_dir() else parts[:-1]
        tools = (n for n, name in enumerate(above) if is_a_tools(name, parts[:n] in environments))
        folders.add(above[: (depth := next(tools, None))])
        if parts and depth is None and not member.is_dir():
            files[member] = parts
    levels = zip(*(parts[:-1] for parts in files.values()), strict=False)
    around = len([*takewhile(lambda names: len({*names}) == 1, levels)])
    entries: dict[Path, list[ZipInfo]] = {
        Path(*parts[: around + 1]): [] for parts in folders if parts
    }
    for member, parts in files.items():
        entries.setdefault(Path(*parts[: around + 1]), []).append(member)
    return entries


def unpack(archive: Path, folder: Path, allowance: Allowance) -> dict[Path, str]:
    """Write its files into the folder and nowhere else. Returns the entries left out, with why.

    Raises NimError if the zip as a whole is past the limits or cannot be read.
    """
    try:
        with _BoundedReader(FileIO(archive)) as reader, ZipFile(reader) as zipped:
            entries, left_out = _by_entry(zipped.infolist()), {}
            while not allowance.take([member for own in entries.values() for member in own]):
                largest = max(entries, key=lambda entry: max(_share(entries[entry])))
                if max(_share(entries.pop(largest))) < 0.1 or not any(entries.values()):
                    raise NimError(_TOO_LARGE)
                left_out[largest] = _TOO_LARGE_A_PART
            for entry, members in entries.items():
                try:
                    _extract(zipped, members, folder, entry)
                except _BROKEN as error:
                    left_out[entry] = _cause(error)
                    shutil.rmtree(folder / entry, ignore_errors=True)
                    with suppress(OSError):
                        (folder / entry).unlink()
    except _BROKEN as error:
        raise NimError(_cause(error)) from None
    if left_out and all(entry in left_out for entry in entries if entries[entry]):
        raise NimError(next(iter(left_out.values())))
    return left_out


def _extract(zipped: ZipFile, members: Sequence[ZipInfo], folder: Path, entry: Path) -> None:
    if not members:
        # Whoever handed in nothing but tools' files must still be listed.
        (folder / entry).mkdir(parents=True, exist_ok=True)
    for member in members:
        # Python unpacks the other kinds with no bound on memory.
        if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            raise NimError("It is packed in an unusual way. Zip it again")
        zipped.extract(member, folder)


def _cause(error: Exception) -> str:
    if isinstance(error, NimError):
        return str(error)
    cause = (
        "it has a password"
        if "encrypted" in str(error)
        else getattr(error, "strerror", None) or error
    )
    return say("It cannot be unpacked: {cause}", cause=cause)


class _BoundedReader(BufferedReader):
    """Refuses a huge list of files, which `zipfile` reads in one call before any can be counted."""

    def read(self, size: int | None = -1, /) -> bytes:
        if size and size > _LONGEST_LISTING:
            raise NimError(_TOO_LARGE)
        return super().read(size)
