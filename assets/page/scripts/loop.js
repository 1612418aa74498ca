// Turns the game's loop, and tells it of what SDL does not see.

import { isForAnElement, takeFocus, whenUsed } from "./elements.js";
import { catchTheNextBack, keepPlace, whenBack } from "./history.js";
import { field, page } from "./page.js";
import { takeTurns } from "./tabs.js";

const FRAME_RATE = 60;
// More than any scene accepts, so that a longer file is refused and not read in part.
const LONGEST_DROP = 50_000_000;
const [stage, box, picker] = ["stage", "box", "picker"].map((id) => document.getElementById(id));
const isCovered = () => !document.getElementById("cover").hidden;

export function runLoop(host, file, files) {
  const game = host.loop;
  let last = performance.now(), timer = null, isRunning = false, isStarted = false;

  function frame() {
    const now = performance.now(), seconds = (now - last) / 1000;
    last = now;
    const rate = host.tick(seconds);
    catchTheNextBack(game);
    return rate;
  }

  /** Go at the screen's rate while something moves, and else only look in now and then. */
  function turn() {
    isRunning = !isCovered();
    if (!isRunning) return;
    if (!isStarted) host.finish_starting();
    isStarted = true;
    const rate = frame();
    if (rate >= FRAME_RATE) requestAnimationFrame(turn);
    else timer = setTimeout(() => { timer = null; document.hidden ? requestAnimationFrame(turn) : turn(); }, 1000 / rate);
  }

  function wake() {
    if (timer === null && isRunning) return;
    clearTimeout(timer);
    [timer, isRunning] = [null, true];
    requestAnimationFrame(turn);
  }

  /** A browser allows a keyboard, sound, copying and full screen only during a tap or a key. */
  function answerNow(event) {
    if (isCovered()) return;
    if (event.type !== "keyup") field.isHeld = false;
    page.wake_sound();
    page.wake_speech();
    frame();
    field.focus();
  }

  for (const type of ["pointerdown", "pointermove", "pointerup", "keydown", "wheel", "resize", "input"]) {
    addEventListener(type, wake, true);
  }
  for (const type of ["touchend", "touchcancel", "mouseup", "keyup"]) addEventListener(type, answerNow);
  // SDL takes a cancelled touch for a lifted finger, which would make the move.
  addEventListener("touchcancel", () => { if (!isCovered()) { frame(); game.let_go(); } }, true);
  stage.addEventListener("pointerdown", () => { field.isHeld = true; });
  stage.addEventListener("contextmenu", (event) => event.preventDefault());
  // Safari on an iPad would zoom on a pinch, whatever the page's style says.
  addEventListener("gesturestart", (event) => event.preventDefault());

  whenUsed((...how) => {
    game.use(...how);
    field.isHeld = false;
    if (how[1] === "click") page.wake_sound();
    frame();
    wake();
  });
  routeKeys(host);
  takePastesAndDrops(host, files, wake);
  field.whenEdited((text) => { host.retype(text); frame(); });
  addEventListener("pagehide", () => keepPlace(game));
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) return;
    host.interrupt();
    keepPlace(game);
  });
  whenBack(game, () => {
    if (isCovered() || (box.hidden && game.is_at_the_start())) return false;
    box.hidden ? host.press("Escape") : box.reset();
    frame();
    wake();
    return true;
  });
  page.whenNotFullScreen(() => game.left_full_screen());
  file.onOvertaken = (changes, since) => host.overtaken(changes, since);
  // This stores what was migrated or rescued, and tries again if the file could not be read.
  file.save();
  takeTurns(file, () => host.interrupt(), () => { cover(null); takeFocus(); wake(); });
}

/** SDL cancels every key that it sees, so it must not see those of the browser or of the field. */
function routeKeys(host) {
  const isForSDL = ({ key, target, ctrlKey, metaKey, altKey }) =>
    !(isCovered() || !box.hidden || target === field.input || ctrlKey || metaKey || altKey || /^F\d/.test(key));
  for (const type of ["keydown", "keypress"]) {
    addEventListener(type, (event) => (isForSDL(event) && !isForAnElement(event)) || event.stopPropagation(), true);
  }
  // These go to the game by name, since SDL drops a key with no `code`, as all are on Android.
  addEventListener("keydown", (event) => {
    if (event.target !== field.input || event.isComposing || isCovered()) return;
    if (!/^(Enter|Tab|Escape|ArrowUp|ArrowDown)$/.test(event.key)) return;
    event.preventDefault();
    if (!event.repeat || event.key.startsWith("Arrow")) host.press(event.key, event.shiftKey);
  }, true);
}

function takePastesAndDrops(host, files, wake) {
  async function drop(dropped, text) {
    const paths = [];
    for (const file of dropped) {
      paths.push(`/tmp/dropped-${paths.length}`);
      files.writeFile(paths.at(-1), new Uint8Array(await file.slice(0, LONGEST_DROP).arrayBuffer()));
    }
    host.drop(paths, text.slice(0, LONGEST_DROP));
    box.reset();
    wake();
  }
  picker.onchange = () => drop(picker.files, "");
  addEventListener("paste", (event) => {
    if (event.target !== field.input && box.hidden) host.paste(event.clipboardData.getData("text"));
  });
  // Left alone, the browser would leave the game for the dropped file.
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    drop([...event.dataTransfer.files], event.dataTransfer.getData("text"));
  });
  box.onreset = () => {
    box.hidden = true;
    document.getElementById("screen").inert = isCovered();
    takeFocus();
  };
  box.onsubmit = (event) => {
    event.preventDefault();
    host.paste(box.elements.text.value);
    box.reset();
  };
}
