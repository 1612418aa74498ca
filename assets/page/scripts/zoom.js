// The browser's zoom. The game fills the window, so by itself a zoom would change nothing.

import { shelf } from "./storage.js";

/** The layout can get this much larger, and still fit the window. */
const MOST = 1.3;
const main = document.querySelector("main"), screen = document.getElementById("screen");
const local = shelf("localStorage");
export const realPixelRatio = Object.getOwnPropertyDescriptor(window, "devicePixelRatio").get.bind(window);

// A browser keeps a site's zoom, and does not tell a page of it.
const saved = JSON.parse(local.get("nim.zoom") || "{}");
let ratio = realPixelRatio(), width = innerWidth, zoom = saved.ratio === ratio ? saved.zoom : 1;

function follow() {
  const change = realPixelRatio() / ratio;
  // On another monitor the ratio changes too, but the window keeps its width.
  if (change !== 1 && Math.abs((change * innerWidth) / width - 1) < 0.02) zoom = Math.round(100 * zoom * change) / 100;
  [ratio, width] = [realPixelRatio(), innerWidth];
  if (change !== 1) local.set("nim.zoom", JSON.stringify({ ratio, zoom }));
  main.classList.toggle("zoomed", zoom > MOST);
  screen.style.width = screen.style.height = zoom > MOST ? `${(100 * zoom) / MOST}%` : "";
}

follow();
addEventListener("resize", follow, true);
// SDL would keep the wheel from the browser.
addEventListener("wheel", (event) => (event.ctrlKey || zoom > MOST) && event.stopPropagation(), true);

export const layoutZoom = () => Math.max(1, Math.min(zoom, MOST));
