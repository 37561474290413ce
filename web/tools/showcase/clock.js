// A clock for the page that moves only when told to, so that no frame is lost however slowly the game draws.

/** @typedef {{ tick: (millis: number) => Promise<void> }} Clock */

/** Runs in the page, before the game. From the first tick on, time stands still and nothing draws between ticks. */
export function installClock() {
  const [request, cancel] = [requestAnimationFrame, cancelAnimationFrame];
  const realNow = performance.now.bind(performance);
  /** @type {Map<number, FrameRequestCallback>} */
  const waiting = new Map();
  /** @type {number | undefined} */
  let now;

  performance.now = () => now ?? realNow();
  window.requestAnimationFrame = (draw) => {
    const id = request((time) => (now === undefined ? draw(time) : waiting.set(id, draw)));
    return id;
  };
  window.cancelAnimationFrame = (id) => {
    waiting.delete(id);
    cancel(id);
  };

  /** @type {Clock} */
  const clock = {
    async tick(millis) {
      now = performance.now() + millis;
      await new Promise(request);
      const due = [...waiting.values()];
      waiting.clear();
      for (const draw of due) draw(now);
    },
  };
  Object.assign(window, clock);
}

/**
 * Moves time on, and lets the game draw one frame if it wants to.
 * @param {import("../browser.js").Player} player
 * @param {number} millis
 */
export function tick({ page }, millis) {
  return page.evaluate((step) => /** @type {typeof window & Clock} */ (window).tick(step), millis);
}
