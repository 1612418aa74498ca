"""Every change that the site makes to pygame-ce and SDL. This file is published with the site."""

from pathlib import Path

_PYGAME = "pygame-ce/src_c/"
_SCREEN = "sdl/src/video/emscripten/SDL_emscriptenframebuffer.c"
PATCHES = [
    # Emscripten turns SSE2 into WebAssembly's SIMD, which blends some twenty times as fast.
    (_PYGAME + "alphablit.c", "#if !defined(__EMSCRIPTEN__)", "#if defined(__SSE2__)"),
    (_PYGAME + "surface_fill.c", "#if !defined(__EMSCRIPTEN__)", "#if defined(__SSE2__)"),
    (_PYGAME + "transform.c", "#if !defined(__EMSCRIPTEN__)", "#if defined(__SSE2__)"),
    (_PYGAME + "transform.c", "#if defined(__EMSCRIPTEN__)", "#if !defined(__SSE2__)"),
    # WebAssembly checks the type of every indirect call, so freeing a Window would end Python.
    (
        _PYGAME + "window.c",
        "window_dealloc(pgWindowObject *self, PyObject *_null)",
        "window_dealloc(pgWindowObject *self)",
    ),
    # Load from file objects, as on every other system, and not only from paths.
    (_PYGAME + "rwobject.c", "#if __EMSCRIPTEN__\n    SDL_RWops *rw;", "#if 0\n    SDL_RWops *rw;"),
    # Make the picture opaque with SIMD, and show it from where it lies. SDL would copy it, and
    # then go through its pixels in JavaScript, which is a quarter of a large frame's time.
    (
        _SCREEN,
        "/* Send the data to the display */",
        "Uint32 *pixel = surface->pixels;\n"
        "for (int left = surface->w * surface->h; left > 0; left--) *pixel++ |= 0xff000000;",
    ),
    (
        _SCREEN,
        "if (SDL2.w !== w ||",
        "var bytes = new Uint8ClampedArray(HEAP32.buffer, pixels >>> 0, 4 * w * h);\n"
        "SDL2.ctx.putImageData(new ImageData(bytes, w, h), 0, 0);\n"
        "return;\n"
        "if (SDL2.w !== w ||",
    ),
]
"""A file, a text in it, and what replaces that text wherever it stands."""


def apply(work: Path) -> None:
    """Change the sources in this folder."""
    for name, old, new in PATCHES:
        path = work / name
        if old not in (text := path.read_text(encoding="utf-8")):
            raise SystemExit(f"A patch no longer fits {name}: {old}")
        path.write_text(text.replace(old, new), encoding="utf-8")
