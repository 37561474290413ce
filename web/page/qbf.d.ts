/** Starts the game. wasm-bindgen writes `qbf.js` during the build. */
export default function start(options: { module_or_path: Response }): Promise<unknown>;
