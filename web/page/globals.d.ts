/** Covers the game with a plain message and a Reload button. Defined in `index.html`. */
declare function showTrouble(text: string): void;
