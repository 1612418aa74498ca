// Invisible elements over the canvas, kept in step with the game, for screen readers.
// `nimgame/gui/widgets/elements.py` says what each is.

const [screen, stage, canvas, root, field] = ["screen", "stage", "canvas", "elements", "field"].map((id) => document.getElementById(id));
const nodes = new Map();
let waiting = null, isHeld = false, isFocusing = false, focus = null, name = null;

function set(node, attribute, value) {
  const text = value === null || value === "" ? null : String(value);
  if (node.getAttribute(attribute) !== text) text === null ? node.removeAttribute(attribute) : node.setAttribute(attribute, text);
}

function update(node, element, [parentLeft, parentTop]) {
  const { role, name, states, value, box: [left, top, width, height] } = element;
  const isText = role === "text" || role === "heading";
  const isNamedByContent = isText || ["button", "radio", "checkbox"].includes(role);
  for (const state in { ...node.element?.states, ...states }) set(node, `aria-${state}`, states[state] ?? null);
  set(node, "role", role === "text" ? "paragraph" : role);
  set(node, "tabindex", isText ? null : -1);
  set(node, "aria-label", isNamedByContent ? null : name);
  if (role === "heading") set(node, "aria-level", 1);
  if (element.edits) set(node, "inputmode", "numeric");
  // What is scrolled out of view has no size. It must still be there to be read, but not be hit.
  const size = width && height ? `width:${width}px;height:${height}px` : "width:1px;height:1px;pointer-events:none";
  set(node, "style", `left:${left - parentLeft}px;top:${top - parentTop}px;${size}`);
  if (isNamedByContent && node.textContent !== name) node.textContent = name;
  if (value !== null && node.value !== value && node !== document.activeElement) node.value = value;
  node.element = element;
}

/** Nodes that stay are not moved, since that would take the focus and a reader's place from them. */
function fill(parent, elements, corner, kept) {
  const wanted = elements.map(({ id, value }) => nodes.get(id) ?? document.createElement(value === null ? "div" : "input"));
  for (const node of [...parent.children]) if (!wanted.includes(node)) node.remove();
  elements.forEach((element, index) => {
    const node = wanted[index];
    kept.set(element.id, node);
    update(node, element, corner);
    if (parent.children[index] !== node) parent.insertBefore(node, parent.children[index] ?? null);
    if (element.role.endsWith("group")) fill(node, element.children, element.box, kept);
  });
}

function render() {
  if (isHeld || !waiting) return;
  const shown = JSON.parse(waiting), kept = new Map(), before = focus?.element, active = document.activeElement;
  waiting = null;
  fill(root, shown.elements, [0, 0], kept);
  nodes.clear();
  kept.forEach((node, id) => nodes.set(id, node));
  set(screen, "role", shown.is_a_dialog ? "dialog" : "region");
  set(screen, "aria-modal", shown.is_a_dialog || null);
  set(screen, "aria-label", shown.name);
  focus = nodes.get(shown.focus) ?? null;
  // A reader may be on another part of the widget that has the focus, or in the screen's text.
  const isNear = active.isConnected && active.element && active.element.widget === (focus?.element.widget ?? 0);
  const hasStepped = focus && before?.widget === focus.element.widget && before.id !== focus.element.id;
  if (!isNear || hasStepped || name !== shown.name) takeFocus();
  name = shown.name;
}

/** Put the page's focus where the game's is. The real text field stands in for the game's. */
export function takeFocus() {
  const standIn = !field.hidden && focus?.element.role === "textbox" ? focus : null;
  for (const input of root.querySelectorAll("input")) if (input.hidden !== (input === standIn)) input.hidden = input === standIn;
  if (standIn) for (const attribute of ["aria-label", "aria-invalid"]) set(field, attribute, standIn.getAttribute(attribute));
  // Without a finger's tap, the stand-in would bring up a keyboard that types into nothing.
  const target = !field.hidden ? field : focus && focus.element.role !== "textbox" ? focus : screen;
  isFocusing = true;
  if (!screen.inert && target !== document.activeElement) target.focus({ preventScroll: true });
  isFocusing = false;
  if (target === focus && screen.parentNode.matches(".zoomed")) focus.scrollIntoView({ block: "nearest", inline: "nearest" });
}

export function showElements(json) {
  waiting = json;
  render();
}

/** Whether the page answers this key itself, as it is meant for an element that the game's focus is not on. */
export function isForAnElement({ target, key }) {
  if (target.element?.edits) return key !== "Tab" && key !== "Escape";
  return target !== focus && Boolean(target.element?.acts) && (key === "Enter" || key === " ");
}

/** The elements lie over the canvas, so SDL must listen on what holds them both. Call this before it starts. */
export function passThePointerOn() {
  for (const method of ["addEventListener", "removeEventListener"]) canvas[method] = stage[method].bind(stage);
}

/** Calls `use` with an element's id, and `focus`, `click` or `edit`, when a screen reader asks for that. */
export function whenUsed(use) {
  let pointer = [NaN, NaN], isReal = false;
  const hold = (isDown) => { isHeld = isDown; render(); };
  addEventListener("mousemove", ({ clientX, clientY }) => { pointer = [clientX, clientY]; }, true);
  // A reader's click comes with a press of its own, at a place where the mouse has never been.
  // SDL would take that for a press wherever the mouse is.
  addEventListener("mousedown", (event) => {
    isReal = !event.target.element || Math.hypot(event.clientX - pointer[0], event.clientY - pointer[1]) < 2;
    isReal ? hold(true) : event.stopPropagation();
  }, true);
  addEventListener("mouseup", (event) => {
    if (!isReal) return event.stopPropagation();
    hold(false);
    // The press has focused whatever lay under it, which Enter must not press again.
    if (document.activeElement.element) takeFocus();
  }, true);
  // A touch is lost if the element that it began on goes, so none changes meanwhile.
  for (const type of ["touchstart", "touchend", "touchcancel"]) {
    addEventListener(type, ({ touches }) => hold(touches.length > 0), true);
  }
  addEventListener("blur", (event) => event.target === window && hold(false));
  root.addEventListener("click", ({ target, detail }) => {
    if (target.element && !target.element.edits && !(isReal && detail)) use(target.element.id, "click", "");
  });
  root.addEventListener("focusin", ({ target }) => isFocusing || isHeld || use(target.element.id, "focus", ""));
  root.addEventListener("input", ({ target }) => use(target.element.id, "edit", target.value));
  addEventListener("keydown", (event) => {
    const { target, key, repeat } = event;
    if (!isForAnElement(event) || !(key === "Enter" || (key === " " && !target.element.edits))) return;
    event.preventDefault();
    if (!repeat) use(target.element.id, "click", "");
  }, true);
}
