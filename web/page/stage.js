// The canvas: its size, its focus, and the browser habits that must not reach it.

import { canvas, element } from "./dom.js";
import { takesTab } from "./mirror.js";

const stage = element("stage", HTMLElement);
const away = element("away", HTMLElement);
const KEYS_THAT_SCROLL = /^(Arrow.*|Page.*|Home|End| |\/|'|F1)$/;

/** @param {number} limit The largest surface that WebGL allows, in pixels. */
export async function prepareStage(limit) {
  await distrustEmulatedPixels();
  const fit = () => {
    // Past the limit, the game is drawn smaller and stretched.
    const shrink = Math.min(1, (limit - 8) / (Math.max(innerWidth, innerHeight) * devicePixelRatio));
    stage.style.width = stage.style.height = `${100 * shrink}%`;
    stage.style.transform = shrink < 1 ? `scale(${1 / shrink})` : "";
  };
  fit();
  addEventListener("resize", fit);

  canvas.addEventListener("pointerdown", () => canvas.focus({ preventScroll: true }));
  for (const habit of ["contextmenu", "dblclick"]) canvas.addEventListener(habit, (event) => event.preventDefault());
  // With Ctrl, the wheel is the browser's zoom.
  canvas.addEventListener("wheel", (event) => event.ctrlKey || event.preventDefault(), { passive: false });
  canvas.addEventListener("focus", () => (away.hidden = true));
  canvas.addEventListener("keydown", (event) => {
    const isOurs = KEYS_THAT_SCROLL.test(event.key) || (event.key === "Tab" && takesTab(event.shiftKey));
    if (isOurs && !event.altKey && !event.metaKey) {
      event.preventDefault();
    } else if (event.key === "Tab") {
      // It leaves the game, which must not also take it and go round to its first button.
      event.stopImmediatePropagation();
      away.hidden = false;
    }
  });
}

/**
 * With an emulated pixel ratio, Chromium reports the real screen's pixels for the canvas, and every touch
 * lands off target. Without that report, the game's window works the size out from the ratio.
 */
async function distrustEmulatedPixels() {
  /** @type {ResizeObserverEntry} */
  const entry = await new Promise((resolve) => {
    const observer = new ResizeObserver(([first]) => {
      observer.disconnect();
      resolve(first);
    });
    observer.observe(stage);
  });
  const reported = entry.devicePixelContentBoxSize?.[0].inlineSize;
  if (Math.abs(reported - entry.contentRect.width * devicePixelRatio) > 2) {
    Reflect.deleteProperty(ResizeObserverEntry.prototype, "devicePixelContentBoxSize");
  }
}
