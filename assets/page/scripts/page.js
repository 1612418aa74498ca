// What the game asks of the page. `nimgame/gui/hosts/page.py` describes each function.

import { showElements, takeFocus } from "./elements.js";
import { speech } from "./speech.js";
import { shelf } from "./storage.js";
import { layoutZoom } from "./zoom.js";

const MOST_SOUNDS = 4;
const [canvas, input, spoken, box, picker] = ["canvas", "field", "spoken", "box", "picker"].map((id) => document.getElementById(id));
const pen = document.createElement("canvas").getContext("2d", { willReadFrequently: true });
const fontOf = (size) => `600 ${size}px system-ui, sans-serif`;
const lessMotion = matchMedia("(prefers-reduced-motion: reduce)");
let audio = null, soundsPlaying = 0, onNotFullScreen = () => {};

/** A real text field lies over the game's, so that the device's keyboard and its helps all work. */
export const field = {
  input,
  isHeld: false,
  box: null,
  id: null,

  /** Lie on the game's field or, if the keyboard covers that, just above the keyboard. */
  place() {
    if (!field.box) return;
    const [left, top, width, height] = field.box, view = visualViewport;
    const lowest = view.offsetTop + view.height - canvas.getBoundingClientRect().top - height - 8;
    const edges = { left, top: Math.max(0, Math.min(top, lowest)), width, height };
    for (const name in edges) input.style[name] = `${edges[name]}px`;
    // An iPhone zooms in on smaller text.
    input.style.fontSize = `${Math.max(16, 0.38 * height)}px`;
  },

  /** While a finger is still down, a phone would give the focus but no keyboard. */
  focus() {
    if (field.isHeld || !box.hidden) return;
    const isNew = input.hidden === Boolean(field.box);
    if (isNew) input.hidden = !field.box;
    if (isNew || field.box) takeFocus();
    if (isNew && field.box) input.select();
  },

  whenEdited(tell) {
    input.addEventListener("input", () => tell(input.value));
  },
};
visualViewport.addEventListener("resize", field.place);
visualViewport.addEventListener("scroll", field.place);

export const page = {
  ...speech,
  languages: navigator.languages.join(" "),
  address: location.origin + location.pathname,
  can_fill_screen: Boolean(document.fullscreenEnabled),
  is_framed: window.top !== window,
  show_elements: showElements,

  get zoom() {
    return layoutZoom();
  },

  get prefers_less_motion() {
    return lessMotion.matches;
  },

  edit(box, text, hint, isNumber, id) {
    const isAnother = field.id !== id;
    Object.assign(field, { box: JSON.parse(box), id });
    Object.assign(input, { placeholder: hint, inputMode: isNumber ? "numeric" : "text" });
    if (input.value !== text) input.value = text;
    if (isAnother && !input.hidden) input.select();
    field.place();
    field.focus();
  },

  stop_editing() {
    field.box = null;
    field.focus();
  },

  show_language(tag) {
    translate([tag]);
    shelf("localStorage").set("nim.language", tag);
  },

  announce(words) {
    spoken.appendChild(document.createElement("p")).textContent = words;
    if (spoken.children.length > 8) spoken.firstChild.remove();
  },

  ask(...words) {
    box.querySelectorAll("span, button").forEach((it, index) => { it.textContent = words[index]; });
    box.hidden = false;
    document.getElementById("screen").inert = true;
    Object.assign(box.elements.text, { value: "" }).focus();
  },

  hand_over(name, content) {
    const type = { html: "text/html", csv: "text/csv" }[name.split(".").pop()] ?? "application/octet-stream";
    const href = URL.createObjectURL(new Blob([content.toJs()], { type }));
    if (type === "text/html") return Boolean(window.open(href));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    return true;
  },

  pick_file() {
    picker.value = "";
    picker.click();
  },

  share(text) {
    navigator.share?.({ text }).catch(console.info);
  },

  // The newer navigator.clipboard is missing on plain http, and in most frames.
  copy(text) {
    const holder = Object.assign(document.createElement("textarea"), { value: text, readOnly: true });
    document.body.appendChild(holder).select();
    const isCopied = document.execCommand("copy");
    holder.remove();
    takeFocus();
    return isCopied;
  },

  set_full_screen(isOn) {
    if (!page.can_fill_screen) onNotFullScreen();
    else if (isOn) document.documentElement.requestFullscreen().catch(() => onNotFullScreen());
    else if (document.fullscreenElement) document.exitFullscreen();
  },

  whenNotFullScreen(tell) {
    onNotFullScreen = tell;
    document.addEventListener("fullscreenchange", () => document.fullscreenElement || tell());
  },

  text_width(text, size) {
    pen.font = fontOf(size);
    return Math.ceil(pen.measureText(text).width);
  },

  text_pixels(text, size, colour, width, height, baseline) {
    Object.assign(pen.canvas, { width, height });
    Object.assign(pen, { font: fontOf(size), fillStyle: colour }).fillText(text, 0, baseline);
    return pen.getImageData(0, 0, width, height).data;
  },

  // The browser mixes on a thread of its own, so a slow frame cannot make a sound stutter.
  load_sound(content) {
    let decoded = null;
    new OfflineAudioContext(1, 1, 44100).decodeAudioData(content.toJs().buffer)
      .then((buffer) => { decoded = buffer; }, console.warn);
    return (volume) => {
      if (!audio || !decoded || soundsPlaying >= MOST_SOUNDS) return;
      const source = new AudioBufferSourceNode(audio, { buffer: decoded });
      source.connect(new GainNode(audio, { gain: volume })).connect(audio.destination);
      source.onended = () => soundsPlaying--;
      source.start();
      soundsPlaying++;
    };
  },

  wake_sound() {
    audio ??= new AudioContext();
    audio.resume().catch(console.warn);
  },
};
