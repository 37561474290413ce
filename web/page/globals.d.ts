// What the scripts in `inline` define.

/** A `page-` message of the Fluent file. */
declare function say(id: string, values?: Record<string, string | number>): string;

/** Colours the page as one of `assets/themes`, now and at the next visit. */
declare function followTheme(id: string): void;

/** Covers the game with a plain message and a Reload button. */
declare function showTrouble(text: string): void;

declare const loader: {
  /** If not, the page has said so, and nothing is downloaded. */
  canRun: boolean;
  /** What the large files' names end in on this host. */
  ending: Promise<".br" | "">;
  /** The game's wasm, which is on its way already. */
  game: Promise<Response>;
  /** One of the release's large files, in the smallest form that this host can send. */
  fetchFile(name: string): Promise<Response>;
};
