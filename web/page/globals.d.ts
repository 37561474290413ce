// What the scripts in `inline` define.

/** A `page-` message of the Fluent file. */
declare function say(id: string, values?: Record<string, string | number>): string;

/** The tag that the game is expected to start in. */
declare const firstLanguage: string;

/** What the page has remembered for its next visit. */
declare const memos: Map<string, string>;

/** Remembers the language that the player has saved, or that there is none. */
declare function rememberLanguage(tag?: string): void;

declare function fetchPageWords(tag: string): Promise<void>;

/** Puts the page in a language whose words have been fetched. */
declare function showPageWords(tag: string): void;

/** Colours the page as one of `assets/themes`, now and at the next visit. */
declare function followTheme(id: string): void;

/** Covers the game with a `page-` message and a Reload button. */
declare function showTrouble(id: string, values?: Record<string, string>): void;

declare const loader: {
  /** If not, the page has said so, and nothing is downloaded. */
  canRun: boolean;
  /** What the large files' names end in on this host. */
  ending: Promise<".br" | "">;
  /** The game's wasm, which is on its way already. */
  game: Promise<Response>;
  /** Resolves when the loading page has its words. */
  firstWords: Promise<void>;
  /** One of the release's large files, in the smallest form that this host can send. */
  fetchFile(name: string, signal?: AbortSignal): Promise<Response>;
};
