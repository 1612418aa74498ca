"""Unpacking a zip, within limits."""

import struct
import zlib
from dataclasses import dataclass
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from nimgame.engine.errors import NimError
from nimgame.engine.wording import say

MOST_BYTES, MOST_FILES = 200_000_000, 20_000
_LONGEST_END, _LONGEST_LISTING = 66_000, 600 * MOST_FILES
_TOO_LARGE = say(
    "It unpacks to more than {size} MB or {files:,} files",
    size=MOST_BYTES // 10**6,
    files=MOST_FILES,
)


@dataclass
class Allowance:
    """What a zip, together with the zips in it, may still unpack to."""

    size: int = MOST_BYTES
    files: int = MOST_FILES


def unpack(archive: Path, folder: Path, allowance: Allowance) -> None:
    """Write its files into the folder and nowhere else, or raise NimError with the reason."""
    try:
        if _listing_size(archive) > _LONGEST_LISTING:
            raise NimError(_TOO_LARGE)
        with ZipFile(archive) as zipped:
            files = [it for it in zipped.infolist() if not it.filename.endswith(("/", "\\"))]
            size = sum(it.file_size for it in files)
            if size > allowance.size or len(files) > allowance.files:
                raise NimError(_TOO_LARGE)
            # Python unpacks the other kinds with no bound on memory.
            if any(it.compress_type not in (ZIP_STORED, ZIP_DEFLATED) for it in files):
                raise NimError("It is packed in an unusual way. Zip it again")
            allowance.size = allowance.size - size
            allowance.files = allowance.files - len(files)
            for file in files:
                # Some tools for Windows write its own separator.
                file.filename = "/".join(file.filename.split("\\"))
                zipped.extract(file, folder)
    except (BadZipFile, OSError, RuntimeError, ValueError, EOFError, zlib.error) as error:
        cause = "it has a password" if "encrypted" in str(error) else error
        raise NimError(say("It cannot be unpacked: {cause}", cause=cause)) from None


def _listing_size(archive: Path) -> int:
    """The bytes of its list of files, which `zipfile` reads whole before any can be counted."""
    with archive.open("rb") as file:
        file.seek(max(0, archive.stat().st_size - _LONGEST_END))
        tail = file.read()
    for signature, skipped, form in (b"PK\6\6", 36, "<Q"), (b"PK\5\6", 8, "<L"):
        _, found, record = tail.rpartition(signature)
        # A large zip has a longer record first, which a locator follows.
        if found and len(record) >= skipped + 8 and (form == "<L" or record[52:56] == b"PK\6\7"):
            return int(struct.unpack_from(form, record, skipped)[0])
    return 0
