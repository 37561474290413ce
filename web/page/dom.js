// What the page's modules share.

/**
 * The element with this id.
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
export function element(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`#${id} is missing`);
  return found;
}

export const canvas = element("game", HTMLCanvasElement);

/** In a frame, as on itch.io, the address is not ours and the clipboard is closed to us. */
export const isFramed = window.self !== window.top;

/** The address of one of this release's files. @param {string} name */
export const asset = (name) => new URL(name, import.meta.url);
