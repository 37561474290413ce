// The loading screen's board, on which the home screen's game grows as the download goes on. A square is 100 wide,
// and the page's style gives each shape its colours.

/* exported drawPicture */

/** @typedef {{ x: number, y: number }} Square */
/**
 * @typedef {object} Standing
 * @property {number} turn
 * @property {Checker[]} children
 * @property {string} owner
 * @property {boolean} isSettled
 * @property {string} wood If it is part of a settled branch, the colour of that branch's leaves.
 */
/** @typedef {Square & Standing} Checker */

const MOVES = "f6 g6 f7 e6 h6 f5 d6 i6 i5 i7 f4 f8 e4 f3 d5 i8 g4 c6 d7 i4 e8 f9 i3 h8 h9 b6 f2 f1 e1 b7 b8 g2 h2 a6 c8 b5".split(" ");
const MOVES_AT_FIRST = 14;
const SIDES = ["red", "blue"];
const SQUARES = Array.from({ length: 81 }, (_, index) => ({ x: 100 * (index % 9), y: 100 * Math.floor(index / 9) }));

/** @type {Checker[]} */
let checkers = [];

/** @type {(first: Square, second: Square) => number} */
const steps = (first, second) => (Math.abs(first.x - second.x) + Math.abs(first.y - second.y)) / 100;
/** @type {(square: Square) => Checker[]} */
const neighbours = (square) => checkers.filter((checker) => steps(square, checker) === 1);
/** The earliest neighbour. @type {(square: Square) => Checker} */
const parentOf = (square) => neighbours(square)[0];
/** @type {(square: Square) => boolean} */
const isBud = (square) => neighbours(square).length === 1 && checkers.every((checker) => steps(square, checker) > 0);
/** @type {(checker: Checker) => string} */
const colourOf = (checker) => SIDES[checker.turn % 2];

/** Works out the owners from the tips inward, and then the wood from the root outward. @param {Square[]} buds */
function judge(buds) {
  for (const checker of [...checkers].reverse()) {
    checker.children = neighbours(checker).filter(({ turn }) => turn > checker.turn);
    const claimants = checker.children.filter(({ owner }) => owner !== colourOf(checker));
    const canGrow = buds.some((bud) => steps(bud, checker) === 1);
    checker.owner = claimants.length > 0 ? claimants[0].owner : colourOf(checker);
    checker.isSettled = claimants.some(({ isSettled }) => isSettled) || (!canGrow && checker.children.every(({ isSettled }) => isSettled));
  }
  for (const checker of checkers.slice(1)) checker.wood = parentOf(checker).wood || (checker.isSettled ? checker.owner : "");
}

/** From a square to its parent. @type {(square: Square, kind: string) => string} */
const limb = (square, kind) => `<path class="${kind}" d="M${square.x} ${square.y}L${parentOf(square).x} ${parentOf(square).y}"/>`;
/** @type {(shape: string, square: Square, kind?: string) => string} */
const use = (shape, square, kind = "") => `<use href="#${shape}" class="${kind}" x="${square.x}" y="${square.y}"/>`;

/** @param {Checker} checker */
function drawLeaves(checker) {
  const parent = parentOf(checker);
  const degrees = (Math.atan2(checker.y - parent.y, checker.x - parent.x) * 180) / Math.PI;
  const shape = checker.children.length > 0 ? "sprig" : "tuft";
  return `<use href="#${shape}" class="${checker.wood}" transform="translate(${checker.x} ${checker.y}) rotate(${degrees})"/>`;
}

/** @param {Checker} checker */
function drawChecker(checker) {
  const kind = [checker.wood ? "bead" : "", checker.turn === checkers.length - 1 ? "newest" : ""].join(" ");
  return `<g class="${kind}">${use("checker", checker, colourOf(checker))}${use("mark", checker, checker.owner)}</g>`;
}

/** @param {number} share How much of the game has arrived, from 0 to 1. */
function drawPicture(share) {
  const count = MOVES_AT_FIRST + Math.floor(share * (MOVES.length - MOVES_AT_FIRST));
  if (count === checkers.length) return;
  checkers = MOVES.slice(0, count).map(([file, rank], turn) => ({
    x: 100 * "abcdefghi".indexOf(file),
    y: 100 * (9 - Number(rank)),
    turn,
    children: [],
    owner: "",
    isSettled: false,
    wood: "",
  }));
  const buds = SQUARES.filter(isBud);
  judge(buds);

  const [root, ...rest] = checkers;
  const wood = rest.filter((checker) => checker.wood);
  const live = rest.filter((checker) => !checker.wood);
  const layers = [
    // Each band runs up to its parent, whose own band lies over it.
    [...live].reverse().map((checker) => limb(checker, `band ${checker.owner}`)),
    buds.map((square) => limb(square, "stalk")),
    buds.map((square) => use("bud", square, parentOf(square).wood ? "bud waiting" : "bud")),
    wood.map(drawLeaves),
    wood.map((checker) => limb(checker, "wood")),
    live.map((checker) => limb(checker, "bark")),
    [use("medallion", root, root.owner)],
    checkers.map(drawChecker),
  ];
  /** @type {Element} */ (document.getElementById("tree")).innerHTML = layers.map((shapes) => shapes.join("")).join("");
}
