// Plays the samples that the game makes. Browsers allow no sound before a gesture.

/** @type {AudioContext | undefined} */
let context;

function unlock() {
  try {
    context ??= new AudioContext();
    context.resume().catch(() => {});
  } catch {
    // No sound is no problem.
  }
}

for (const gesture of ["pointerup", "keydown"]) addEventListener(gesture, unlock, { capture: true });

/**
 * @param {Float32Array} samples
 * @param {number} sampleRate
 */
export function playSound(samples, sampleRate) {
  if (context?.state !== "running") return;
  const buffer = new AudioBuffer({ length: samples.length, sampleRate });
  buffer.getChannelData(0).set(samples);
  const source = new AudioBufferSourceNode(context, { buffer });
  source.connect(context.destination);
  source.start();
}
