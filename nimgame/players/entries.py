"""Finding the players in a class's folder or zip, and reporting each item that is not one."""

import os
import re
import shutil
import sys
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice
from pathlib import Path
from tempfile import mkdtemp
from typing import NamedTuple

from nimgame.engine.errors import NimError
from nimgame.engine.reading import printable
from nimgame.engine.wording import all_of, say
from nimgame.players import archives
from nimgame.players.sources import COPY, SUFFIXES, Home, Source, advice_on

_LEFT_BY_TOOLS = re.compile(rf"\..*|thumbs\.db|desktop\.ini|{archives.ENVIRONMENT}", re.I)
# What Canvas, Moodle and Blackboard put before a file's own name.
_RENAMED = re.compile(
    r"(?:(.+?_\d+)_\d+|(.+)_assignsubmission_file|(.+_attempt_[\d-]+))_(.+?)(?:-\d+)?(\.\w+)"
)
_ADVICE = {
    r".*\.ipynb": "It is a notebook. Copy its function into a .py file",
    r".*\.(py|java)\.\w+": "Its name must end in .py or .java. Save it as plain text under one",
    r".*\.(rar|7z|gz|tgz|tar|jar)": "Only a .zip can be unpacked. Hand in the source in one",
    r".*\.(class|pyc)": "It is compiled. Hand in the .py or .java file",
    r".*": "It is not a .py or .java file. Players beside it can still read it",
}


class Entry(NamedTuple):
    """A player's file as it was handed in, and the copy in which it runs."""

    name: str
    source: Source
    home: Home
    advice: str
    """What the teacher might pass, should it turn out that it cannot be asked."""


class Skipped(NamedTuple):
    """A file or folder that is not a player, with the reason."""

    name: str
    why: str


class _Place(NamedTuple):
    """A folder, what messages call it, and how much more may be unpacked from it."""

    folder: Path
    shown: Path
    zips_deep: int = 0
    allowance: archives.Allowance | None = None

    def inside(self, item: Path) -> "_Place":
        return self._replace(folder=item, shown=self.shown / item.name)


def is_a_collection(text: str) -> bool:
    """Whether this names a folder or a zip."""
    return os.path.isdir(text) or (text.lower().endswith(".zip") and text[:4].lower() != "run:")  # noqa: PTH112


def _is_work(path: Path) -> bool:
    """Whether a file could be a student's. A compiled one is if a site has renamed it."""
    is_compiled = path.suffix.lower() in (".class", ".pyc") and not _RENAMED.fullmatch(path.name)
    return not (is_compiled or _LEFT_BY_TOOLS.fullmatch(path.name))


def _items(folder: Path) -> list[Path]:
    is_an_environment = (folder / archives.ENVIRONMENT).exists()
    return sorted(
        path
        for path in folder.iterdir()
        if _is_work(path)
        and not (path.is_dir() and archives.is_a_tools(path.name, is_an_environment))
    )


def _files(folder: Path, *suffixes: str) -> Iterator[Path]:
    every = archives.files_in(folder)
    return (file for file in every if file.suffix.lower() in suffixes and _is_work(file))


class Entries:
    """Collects entries. Zips are unpacked, and private folders made, under `work`."""

    def __init__(self, work: Path, call: str) -> None:
        self._work, self._call = work, call
        self.found: list[Entry] = []
        self.skipped: list[Skipped] = []
        self.helpers: list[str] = []
        """The loose files and folders that are no entries, because entries use them."""

    def add_collection(self, path: Path) -> None:
        """Add all that is in a class's folder or zip. Raises NimError if a zip is refused."""
        place = _Place(path.absolute(), path)
        self._add_each(place if path.is_dir() else self._unpacked(place))

    def of_file(self, path: Path) -> Entry:
        """The entry for a file that was named on the command line."""
        source = Source(path.absolute(), self._call)
        return self._among(
            source, self._sources(_items(source.path.parent)), printable(str(path)), path
        )

    def _sources(self, paths: Iterator[Path] | Sequence[Path]) -> list[Source]:
        files = (path for path in paths if path.is_file() and path.suffix.lower() in SUFFIXES)
        return [Source(path.absolute(), self._call) for path in files if os.access(path, os.R_OK)]

    def _unpacked(self, place: _Place) -> _Place:
        if place.zips_deep > 1:
            raise NimError("It has zips more than one level deep")
        folder = Path(mkdtemp(dir=self._work))
        allowance = place.allowance or archives.Allowance(reserve=archives.Allowance())
        for entry, why in archives.unpack(place.folder, folder, allowance).items():
            name = f"{place.shown.name}/{entry.name}" if place.allowance else entry.name
            self.skip(name, NimError(why))
        return _Place(folder, place.shown, place.zips_deep + 1, allowance)

    def _add_each(self, place: _Place, given_names: Mapping[str, str] = {}) -> None:
        items = _items(place.folder)
        if not given_names:
            items = self._add_renamed_groups(place, items)
        sources = self._sources(items)
        owned = [_with_own_helpers(source, sources) for source in sources if source.is_a_player]
        helpers = {source for own in owned for source in own[1:]}
        used = {
            name
            for own in owned
            for source in own
            for name in source.uses - sys.stdlib_module_names
        }
        has_copies = any(COPY.search(own[0].path.stem) for own in owned)
        for item in items:
            name = printable(given_names.get(item.name, item.name))
            source = next((source for source in sources if source.path == item), None)
            try:
                if source and source not in helpers:
                    if has_copies:
                        _refuse_a_doubtful_helper(source, sources)
                    self.found.append(self._among(source, sources, name, place.shown / name))
                elif item.is_dir() or item.suffix.lower() == ".zip":
                    self._add_folder(place.inside(item), name, len(items) == 1, item.name in used)
                elif source:
                    self.helpers.append(name)
                else:
                    raise NimError(
                        next(v for k, v in _ADVICE.items() if re.fullmatch(k, name, re.I))
                    )
            except (NimError, OSError) as error:
                self.skip(name, error)

    def skip(self, name: str, error: Exception) -> None:
        """List something as skipped, for this cause."""
        cause = getattr(error, "strerror", None) or str(error)
        self.skipped.append(Skipped(printable(name), f"{printable(cause).rstrip('.')}."))

    def _add_renamed_groups(self, place: _Place, items: list[Path]) -> list[Path]:
        """Restore the names of files that a course site has prefixed. Returns the others."""
        # Blackboard puts a receipt beside each attempt. Alone, it may be all that was handed in.
        attempts = {renamed[3] for item in items if (renamed := _RENAMED.fullmatch(item.name))}
        items = [path for path in items if not (path.suffix == ".txt" and path.stem in attempts)]
        groups = defaultdict[object, dict[str, Path]](dict)
        for item in filter(Path.is_file, items):
            if parts := _RENAMED.fullmatch(item.name):
                group, name = groups[parts.group(1, 2, 3)], parts[4] + parts[5]
                group[item.name if name in group else name] = item
        for group in (group for group in groups.values() if len(group) > 1):
            items = [path for path in items if path not in group.values()]
            try:
                self._add_group(place._replace(folder=Path(mkdtemp(dir=self._work))), group)
            except (NimError, OSError) as error:
                self.skip(next(iter(group.values())).name, error)
        return items

    def _add_group(self, place: _Place, files: Mapping[str, Path]) -> None:
        """Add one student's files, which are copied into the place under these names."""
        for name, item in files.items():
            shutil.copyfile(item, place.folder / name)
        given = {name: item.name for name, item in files.items()}
        if len(chosen := _players_among(sources := self._sources(_items(place.folder)))) == 1:
            name = printable(given[chosen[0].path.name])
            self.found.append(self._in_own_folder(chosen[0], sources, name, place, name))
        else:
            self._add_each(place, given)

    def _among(self, source: Source, beside: list[Source], name: str, shown: Path) -> Entry:
        """Make an entry for a loose file, with copies of the code and the data that it names."""
        folder = source.path.parent
        plain = (other for other in beside if not sys.stdlib_module_names & {*other.names})
        own = _with_own_helpers(source, beside) if source.is_java else source.with_helpers(plain)
        # A name may be put together as the player runs, so its ending is enough.
        wanted = {
            part
            for text in set().union(*(source.quoted for source in own))
            for part in (*Path(text).parts[:1], Path(f"_{text}").suffix)
        }
        packages = (
            set().union(*(each.uses for each in own if not each.is_java)) - sys.stdlib_module_names
        )
        files = [each.path for each in own]
        for item in _items(folder):
            if item.is_dir() and item.name in wanted | packages - {"nimgame"}:
                files += islice(archives.files_in(item), archives.MOST_FILES + 1)
            elif item.is_file() and item.suffix.lower() not in SUFFIXES:
                files += [item] * bool(wanted & {item.name, item.suffix or "/"})
        return self._copied(
            Entry(name, source, Home(str(shown), folder, folder, source.path), advice_on(own)),
            own,
            files,
        )

    def _in_own_folder(
        self, source: Source, sources: list[Source], name: str, place: _Place, file: str = ""
    ) -> Entry:
        """Make an entry that runs in its file's folder, or higher up if its data is there."""
        root, own = place.folder, source.with_helpers(sources)
        quoted = set().union(*(source.quoted for source in own))
        folders = (path for path in source.path.parents if path.is_relative_to(root))
        folder = max(folders, key=lambda at: sum(os.path.isfile(at / text) for text in quoted))  # noqa: PTH113
        home = Home(
            str(place.shown / (file or source.path.relative_to(root))), root, folder, source.path
        )
        return self._copied(
            Entry(name, source, home, advice_on(sources)), own, archives.files_in(root)
        )

    def _copied(self, entry: Entry, own: list[Source], files: Iterable[Path]) -> Entry:
        """The entry with its home in a copy of these files, so that it can change no original."""
        (shown, root, folder, file, _), private = entry.home, Path(mkdtemp(dir=self._work))
        archives.copy(files, root, private)
        folder, file, *helpers = (
            private / path.relative_to(root)
            for path in (folder, file, *(each.path for each in own[1:]))
        )
        return entry._replace(home=Home(shown, private, folder, file, tuple(helpers)))

    def _add_folder(self, place: _Place, name: str, is_alone: bool, is_imported: bool) -> None:
        """One student's folder or zip; or a class's, if it is alone and has several programs."""
        place = outer = place if place.folder.is_dir() else self._unpacked(place)
        sources = self._sources(_files(place.folder, *SUFFIXES))
        zips = [*_files(place.folder, ".zip")]
        if len(zips) == 1 and not any(source.is_a_player for source in sources):
            place = self._unpacked(place.inside(zips[0]))
            sources = self._sources(_files(place.folder, *SUFFIXES))
        chosen = _players_among(sources)
        helpers = {helper for player in chosen for helper in player.with_helpers(sources)[1:]}
        parts = {each.path.relative_to(place.folder).parts[0] for each in {*sources} - helpers}
        if is_alone and max(len(chosen), len(parts)) + len(zips) * (place is outer) > 1:
            self._add_each(outer)
        elif len(chosen) == 1:
            self.found.append(self._in_own_folder(chosen[0], sources, name, place))
        elif chosen:
            paths = all_of(
                source.path.relative_to(place.folder).as_posix() for source in chosen[:5]
            )
            sentence = "It has several players, such as {paths}. Keep one, or --call CLASS.NAME"
            raise NimError(say(sentence, paths=paths))
        elif is_imported:
            self.helpers.append(name)
        else:
            raise NimError(self._why_no_player(place.folder, sources))

    def _why_no_player(self, folder: Path, sources: list[Source]) -> str:
        if any(_files(folder, ".ipynb")):
            return "It has only a notebook. Copy its function into a .py file"
        if any(_files(folder, ".zip")):
            return "Its player is not in one zip, one level deep. Hand in the files themselves"
        if not sources:
            return "It has no .py or .java file of the student's own"
        name = self._call or ("main or move" if sources[0].is_java else "choose")
        return say("It has no function {name}. {advice}", name=name, advice=advice_on(sources))


def _with_own_helpers(source: Source, beside: list[Source]) -> list[Source]:
    """The source and its helpers, leaving out other players and namesakes of modules."""
    plain = (source for source in beside if not sys.stdlib_module_names & {*source.names})
    return source.with_helpers(source for source in plain if not source.is_a_player)


def _refuse_a_doubtful_helper(source: Source, beside: list[Source]) -> None:
    for helper in _with_own_helpers(source, beside)[1:]:
        if any(
            {*source.names} & {*helper.names} and source.text != helper.text for source in beside
        ):
            sentence = "Several files could be its helper {name}. Give each student a folder"
            raise NimError(say(sentence, name=helper.names[0]))


def _players_among(sources: list[Source]) -> list[Source]:
    """The files of one student that could be the player, as no other file uses them."""
    players = [source for source in sources if source.is_a_player]
    used = {source for player in players for source in player.with_helpers(sources)[1:]}
    chosen = [source for source in players if source not in used] or players
    chosen = [source for source in chosen if source.has_the_method or source.reads_input] or chosen
    # Among methods of one name, that of a person's class asks what to take.
    plain = [source for source in chosen if source.is_plain]
    return plain or [source for source in chosen if not source.reads_input] or chosen
