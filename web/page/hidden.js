// Online play in a hidden tab: frames when something happens.

// The game runs a frame only when the browser has offered to draw the last, which a hidden tab never does. So its
// requests are noted here, and granted by hand.

/** Enough to finish what was under way, take in the event, and show what follows. */
const FRAMES_PER_EVENT = 3;

/** @type {Map<number, FrameRequestCallback>} */
const requests = new Map();
const request = requestAnimationFrame;
const cancel = cancelAnimationFrame;
let isOnline = false;
let framesOwed = 0;

window.requestAnimationFrame = (callback) => {
  const id = request((time) => {
    requests.delete(id);
    callback(time);
  });
  requests.set(id, callback);
  return id;
};
window.cancelAnimationFrame = (id) => {
  requests.delete(id);
  cancel(id);
};

// Unlike a timer, a message is not slowed down in a hidden tab.
const { port1, port2 } = new MessageChannel();
port1.onmessage = () => {
  for (const [id, callback] of [...requests]) {
    cancelAnimationFrame(id);
    callback(performance.now());
  }
  if (--framesOwed > 0) port2.postMessage(null);
};

/** Until this is called, a hidden game stands still. */
export function runWhenHidden() {
  isOnline = true;
}

/** Lets a hidden game deal with what has just happened. */
export function keepUp() {
  if (!document.hidden || !isOnline) return;
  if (framesOwed === 0) port2.postMessage(null);
  framesOwed = FRAMES_PER_EVENT;
}
