"""What a zip or a tar holds. They are known by their content, and nothing is written to disk."""

import bz2
import gzip
import io
import lzma
import re
import stat
import tarfile
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from typing import IO, Any, cast

from whowrote.corpus import limits
from whowrote.corpus.item import Opener
from whowrote.corpus.limits import LimitError
from whowrote.corpus.walk.members import Member

HEAD = 265  # bytes, which tell an archive
# What the libraries raise for damaged data.
DAMAGE = (
    *(OSError, EOFError, ValueError, OverflowError, NotImplementedError, RecursionError),
    *(zipfile.BadZipFile, tarfile.TarError, zlib.error, lzma.LZMAError),
)

_ZIP = (b"PK\x03\x04", b"PK\x05\x06")
_PACKED: dict[bytes, Callable[[IO[bytes]], Any]] = {
    b"\x1f\x8b\x08": gzip.open,
    b"\xfd7zXZ\0": lzma.open,
    **{b"BZh%d1AY&SY" % level: bz2.open for level in range(1, 10)},
}
_OPENINGS = (*_ZIP, *_PACKED)
_ENDINGS = (".zip", ".tar", ".tgz", ".tbz", ".tbz2", ".txz", ".gz", ".bz2", ".xz")
_SUFFIX = re.compile(r"(?<=.)(\.tar(-\d+)?)?\.\w+$", re.I)
_ENCRYPTED, _IN_UTF_8 = 0x1, 0x800  # flags of a zip's member


def is_archive(head: bytes) -> bool:
    return head.startswith(_OPENINGS) or (
        head[257:263] in (b"ustar\0", b"ustar ") and b"\0" in head
    )


def is_zip(head: bytes) -> bool:
    return head.startswith(_ZIP)


def is_named_as_archive(name: str) -> bool:
    return name.lower().endswith(_ENDINGS)


def without_archive_suffix(name: str) -> str:
    return _SUFFIX.sub("", name) if is_named_as_archive(name) else name


def archive_members(file: IO[bytes], head: bytes) -> Iterator[Member]:
    """A member of a tar is cheap to open only before the next is asked for."""
    if is_zip(head):
        if _stated_count(file) > limits.MAX_FILES:  # zipfile takes a minute over such an index
            raise LimitError(f"over the limit of {limits.MAX_FILES:,} files")
        archive = zipfile.ZipFile(file)
        return (_in_zip(archive, info) for info in archive.infolist() if not _is_folder(info))
    unpack = next((way for opening, way in _PACKED.items() if head.startswith(opening)), None)
    return _in_tar(cast(IO[bytes], _Guarded(unpack(file) if unpack else file)))


def _stated_count(file: IO[bytes]) -> int:
    """From the ZIP64 end record, which a zip of many files has (APPNOTE 4.3.14)."""
    file.seek(max(file.seek(0, io.SEEK_END) - 98, 0))
    record = file.read(40)
    return int.from_bytes(record[32:], "little") if record.startswith(b"PK\6\6") else 0


def _is_folder(info: zipfile.ZipInfo) -> bool:
    return info.filename.endswith(("/", "\\"))


def _in_zip(archive: zipfile.ZipFile, info: zipfile.ZipInfo) -> Member:
    name = info.filename
    if not info.flag_bits & _IN_UTF_8 and not name.isascii():
        with suppress(UnicodeError):  # macOS writes UTF-8 and does not say so
            name = name.encode("cp437").decode()
    reason = None
    if info.flag_bits & _ENCRYPTED:
        reason = "in an encrypted archive"
    elif stat.S_ISLNK(info.external_attr >> 16):
        reason = "a link in an archive"
    return _member(name, info.file_size, partial(_unzip, archive, info), reason)


def _unzip(archive: zipfile.ZipFile, info: zipfile.ZipInfo) -> IO[bytes]:
    file = archive.open(info)
    if info.compress_type in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        return file
    return io.BufferedReader(_InSips(cast(zipfile.ZipExtFile, file)))


class _InSips(io.RawIOBase):
    """Of bzip2 and LZMA, zipfile unpacks all that it has read, and 4 kB can hold gigabytes."""

    def __init__(self, file: zipfile.ZipExtFile) -> None:
        self._file = file
        file.MIN_READ_SIZE = 1

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        data = self._file.read1(min(len(buffer), 64))
        buffer[: len(data)] = data
        return len(data)


class _Guarded:
    """tarfile reads a member's long name whole, however long it claims to be."""

    def __init__(self, file: IO[bytes]) -> None:
        self._file = file
        self.seek, self.tell, self.seekable = file.seek, file.tell, file.seekable

    def read(self, size: int) -> bytes:
        if not 0 <= size <= limits.MAX_INNER_ARCHIVE_BYTES:
            raise tarfile.ReadError("a header is too long")
        return self._file.read(size)


def _in_tar(file: IO[bytes]) -> Iterator[Member]:
    archive = tarfile.TarFile(fileobj=file, encoding="utf-8")
    for info in archive:
        if not info.isdir():
            kind = "a link in an archive" if info.issym() or info.islnk() else "not a regular file"
            opener = cast(Opener, partial(archive.extractfile, info))
            yield _member(info.name, info.size, opener, None if info.isreg() else kind)


def _member(name: str, size: int, opener: Opener, reason: str | None) -> Member:
    name = name.replace("\\", "/")
    path = tuple(part for part in name.split("/") if part not in ("", "."))
    if not path or ".." in path or name[0] == "/" or name[1:3] == ":/":
        return Member((name,), size, opener, "its path leads out of the archive")
    return Member(path, size, opener, reason)
