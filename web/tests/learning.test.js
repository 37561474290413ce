import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { DESKTOP, hasMoves, PHONE, scenario, site } from "./support.js";

/** The answer to each of the tutorial's tasks: a square, or a button. */
const ANSWERS = ["d4", "c4", "e4", "e5", "f6", "d6", "b4", "c7", "d4", "a1", "g7", "Switch to Red", "Stay Blue"];

scenario("the tutorial is finished by touch, from its banner to the first game", PHONE, async ({ open }) => {
  const player = await open(site.framed);
  await player.press(/Learn/);
  for (const answer of ANSWERS) {
    await player.sees(/^(?!That’s it|Your move)/);
    if (answer.includes(" ")) {
      await player.press(answer);
    } else {
      // A closed square is no button, so it is found from the root on d4.
      const isClosed = /closed\./.test(await player.status());
      const root = isClosed && (await player.button(/^d4, /).boundingBox());
      await (root ? player.tapAt(root.x + 1.5 * root.width, root.y + root.height / 2) : player.tap(answer));
    }
    await player.sees(/^That’s it/);
    await player.press(/^(Next|Play your first game)/);
  }
  await player.sees(/Your move: place the root/);
  await player.button(/^Seedling: Blue/).waitFor();
});

scenario("a review is finished, stepped through and retried, and the tree follows the board", DESKTOP, async ({ open }) => {
  const player = await open(`${site.url}#7:a2,b2,c2,b3,d2,e2,b4,a1`);
  await player.press("Review");
  await player.sees(/The game was lost at Red’s b4/);
  await player.press("Back");
  await player.sees(/b4 is a blunder.*Proven/);
  await player.keys("Home");
  await hasMoves(player, "");
  const graph = await player.frame.getByText(/^Graph of Red/).boundingBox();
  await player.tapAt(graph.x + graph.width - 4, graph.y + graph.height / 2);
  await player.sees(/Blue wins/);

  await player.keys("f");
  await player.press(/^b2: OR/);
  await player.sees(/Red owns b2/);
  await player.press("Hide the tree");

  await player.press("Retry my mistakes");
  await player.sees(/Find a better move/);
  while (!/went b4/.test(await player.status())) await player.press("Skip");
  await player.tap("b1");
  await player.sees(/Well found/);
});

scenario("a puzzle is solved and remembered, and the unfinished game survives it", DESKTOP, async ({ open, reload }) => {
  let player = await open(`${site.url}#7:d4,d5`);
  await player.press("More");
  await player.press("Puzzles");
  await player.press(/^Gentle: 0 of/);
  await player.sees(/to move and win/);
  const [rows, start] = [readFileSync(new URL("../../assets/engine/puzzles.tsv", import.meta.url), "utf8"), await player.moves()];
  await player.tap(rows.split("\n").map((row) => row.split("\t")).find((row) => row[1] === start)[2]);

  // From here on, try each open square until one keeps the win.
  for (let tried = 0; ; ) {
    await player.sees(/Solved|Keep going|loses/);
    const status = await player.status();
    if (/Solved/.test(status)) break;
    tried = /loses/.test(status) ? tried + 1 : 0;
    if (tried > 0) await player.press("Try again");
    await player.sees(/Keep going|still there/);
    const [moves, squares] = [await player.moves(), await player.frame.getByRole("button", { name: /, open$/ }).allTextContents()];
    assert.ok(tried < squares.length, "some move must still win");
    await player.press(squares[tried]);
    await player.sees(new RegExp(`^${moves} `), "#moves");
  }
  await player.press("Exit");
  await hasMoves(player, "d4 d5");
  player = await reload(player);
  await player.keys("z");
  await player.button(/^Gentle: 1 of/).waitFor();
});
