"""Every change that the site makes to pygame-ce. This file is published with the site."""

from pathlib import Path

PATCHES = [
    # Emscripten turns SSE2 into WebAssembly's SIMD, which blends some twenty times as fast.
    ("alphablit.c", "#if !defined(__EMSCRIPTEN__)", "#if defined(__SSE2__)"),
    ("surface_fill.c", "#if !defined(__EMSCRIPTEN__)", "#if defined(__SSE2__)"),
    ("transform.c", "#if !defined(__EMSCRIPTEN__)", "#if defined(__SSE2__)"),
    ("transform.c", "#if defined(__EMSCRIPTEN__)", "#if !defined(__SSE2__)"),
    # WebAssembly checks the type of every indirect call, so freeing a Window would end Python.
    (
        "window.c",
        "window_dealloc(pgWindowObject *self, PyObject *_null)",
        "window_dealloc(pgWindowObject *self)",
    ),
    # Load from file objects, as on every other system, and not only from paths.
    ("rwobject.c", "#if __EMSCRIPTEN__\n    SDL_RWops *rw;", "#if 0\n    SDL_RWops *rw;"),
]
"""A file of `src_c`, a text in it, and what replaces that text wherever it stands."""


def apply(pygame: Path) -> None:
    """Change the source in this folder."""
    for name, old, new in PATCHES:
        path = pygame / "src_c" / name
        if old not in (text := path.read_text(encoding="utf-8")):
            raise SystemExit(f"A patch no longer fits {name}: {old}")
        path.write_text(text.replace(old, new), encoding="utf-8")
