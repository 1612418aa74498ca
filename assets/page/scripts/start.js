// Loads Python and the game, with real progress, and starts it on this page.

import { passThePointerOn } from "./elements.js";
import { earlierPlace } from "./history.js";
import { runLoop } from "./loop.js";
import { page } from "./page.js";
import { DataFile } from "./storage.js";
import { claimTheGame } from "./tabs.js";
import { realPixelRatio } from "./zoom.js";

const { runtime, game } = document.getElementById("cover").dataset;
const MOST_PIXELS = 2560 * 1440, SHARPEST = 2;
const PACKAGES = "/lib/python3.13/site-packages";

/** Count what arrives, also for Pyodide, which neither reports progress nor a failed download. */
function watchDownloads() {
  const plainFetch = fetch, progress = document.getElementById("loading");
  window.fetch = async (address) => {
    try {
      const response = await plainFetch(address), parts = [];
      if (!response.ok) throw new Error(`${address}: ${response.status}`);
      const reader = response.body.getReader();
      for (let part; (part = (await reader.read()).value);) {
        parts.push(part);
        progress.value += part.length;
      }
      // Some hosts do not know this type, and WebAssembly insists on it.
      const type = String(address).endsWith(".wasm") ? "application/wasm" : "";
      return new Response(new Blob(parts, { type }));
    } catch (error) {
      cover("failed");
      throw error;
    }
  };
}

/** Nor does it report that its WebAssembly would not start, and would wait for ever. */
function watchTheStart() {
  const plainStart = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = (...all) => plainStart(...all).catch(() => cover("failed"));
}

/** SDL sizes its picture by this ratio. Every pixel is drawn by the processor, so it is capped. */
function capPixels() {
  const stage = document.getElementById("stage");
  Object.defineProperty(window, "devicePixelRatio", {
    get: () => Math.min(realPixelRatio(), SHARPEST, Math.sqrt(MOST_PIXELS / (stage.clientWidth * stage.clientHeight))),
  });
}

async function start() {
  watchDownloads();
  watchTheStart();
  capPixels();
  passThePointerOn();
  // Other tabs stop now, and so have saved all that they have before this one reads it.
  claimTheGame();
  const archives = [`${runtime}libraries.zip`, `${game}game.zip`].map((it) => fetch(it));
  const python = await loadPyodide({ indexURL: runtime });
  python.canvas.setCanvas2D(document.getElementById("canvas"));
  for (const archive of archives) {
    const content = await (await archive).arrayBuffer();
    python.unpackArchive(content, "zip", { extractDir: PACKAGES });
  }
  // An import would compile these on the main thread, which Chrome before 115 refuses.
  for (const library of ["_sqlite3.so", "pygame/base.so"]) await python._api.loadDynlib(`${PACKAGES}/${library}`, false);
  const file = new DataFile(python.FS);
  await file.load();
  const host = python.pyimport("nimgame.cli.site").start(page, file, location.href, earlierPlace());
  window.nim = { python, host, file };
  runLoop(host, file, python.FS);
  // Plain http and some frames allow no worker. The game then just needs its connection.
  try {
    await navigator.serviceWorker.register("worker.js");
  } catch (error) {
    console.info("Nim will not work offline here:", error.message);
  }
}

start().catch((error) => {
  cover("failed");
  reportError(error);
});
