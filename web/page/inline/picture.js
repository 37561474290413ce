// The loading screen's board, on which the home screen's game grows as the download goes on.

/* exported drawPicture */

const MOVES = "f6 g6 f7 e6 h6 f5 d6 i6 i5 i7 f4 f8 e4 f3 d5 i8 g4 c6 d7 i4 e8 f9 i3 h8 h9 b6 f2 f1 e1 b7 b8 g2 h2 a6 c8 b5".split(" ");
const MOVES_AT_FIRST = 14;
/** Red's, then Blue's. */
const COLOURS = [
  { checker: "#e65049", limb: "#a92f2b", square: "#ff8078" },
  { checker: "#5c6fb7", limb: "#36478e", square: "#93a3f5" },
];
const SQUARES = Array.from({ length: 81 }, (_, index) => ({ x: 100 * (index % 9), y: 100 * Math.floor(index / 9) }));

let movesDrawn = 0;

/** @param {number} share How much of the game has arrived, from 0 to 1. */
function drawPicture(share) {
  const count = MOVES_AT_FIRST + Math.floor(share * (MOVES.length - MOVES_AT_FIRST));
  if (count === movesDrawn) return;
  movesDrawn = count;

  const checkers = MOVES.slice(0, count).map(([file, rank], turn) => ({ x: 100 * "abcdefghi".indexOf(file), y: 100 * (9 - Number(rank)), turn }));
  /** @typedef {typeof checkers[0]} Checker */
  /** @type {(square: { x: number, y: number }, steps: number) => Checker[]} */
  const near = (square, steps) => checkers.filter(({ x, y }) => Math.abs(x - square.x) + Math.abs(y - square.y) === 100 * steps);
  /** @type {(checker: Checker) => Checker[]} */
  const children = (checker) => near(checker, 1).filter(({ turn }) => turn > checker.turn);
  /** @type {(checker: Checker) => number} */
  const weight = (checker) => children(checker).reduce((sum, child) => sum + weight(child), 1);
  /** @type {(checker: Checker) => number} */
  const owner = (checker) => (children(checker).every((child) => owner(child) === checker.turn % 2) ? checker.turn % 2 : 1 - (checker.turn % 2));

  const [root, ...rest] = checkers;
  const rootColours = COLOURS[owner(root)];
  const open = SQUARES.filter((square) => near(square, 0).length === 0 && near(square, 1).length === 1);
  const shapes = [
    ...open.map(({ x, y }) => `<rect x="${x - 41}" y="${y - 41}" width="82" height="82" rx="11" fill="#28b44666" stroke="#28b44688" stroke-width="2"/>`),
    `<rect x="${root.x - 49}" y="${root.y - 49}" width="98" height="98" rx="8" fill="${rootColours.square}" stroke="${rootColours.limb}" stroke-width="4"/>`,
    ...rest.map((child) => {
      const [parent] = near(child, 1);
      return `<path d="M${parent.x} ${parent.y}L${child.x} ${child.y}" stroke="${COLOURS[owner(child)].limb}" stroke-width="${9 + 4 * Math.sqrt(weight(child))}"/>`;
    }),
    `<use href="#checker" x="${root.x + 4}" y="${root.y + 7}" fill="${COLOURS[0].checker}"/>`,
    ...checkers.map((checker) => {
      const { x, y, turn } = checker;
      return `<g ${turn === count - 1 ? 'id="newest"' : ""}><use href="#checker" x="${x}" y="${y}" fill="${COLOURS[turn % 2].checker}"/>
        <circle cx="${x}" cy="${y}" r="15" fill="${COLOURS[owner(checker)].checker}" stroke="#14100e" stroke-width="4"/></g>`;
    }),
  ];
  /** @type {Element} */ (document.getElementById("tree")).innerHTML = shapes.join("");
}
