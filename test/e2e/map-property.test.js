import { expect, test } from "vitest";
import { keyedDice } from "../../src/core/dice";
import { shownPoint, stopOf } from "../../src/core/journey/party-state";
import { isRewound, partyAtTime } from "../../src/core/ledger/whereabouts";
import { linkOnPicture, pixelsBetween, toPixel } from "../../src/core/map/frame";
import { call, tableFor } from "./gm.js";
import { advance, HOUR, start, tokenQuestion } from "./map-steps.js";

// Plays seeded random moves on a marked map. ASTRAY_MOVES and ASTRAY_SEED make a longer or a different run.

const MOVES = Number(process.env.ASTRAY_MOVES ?? 24);
const SEED = process.env.ASTRAY_SEED ?? "token";
const QUICKLY = { interval: 10, timeout: 4000 };

/** Runs in the GM's page. Scatters lakes, villages and woods around the party. */
async function markLand() {
  const scene = game.scenes.active;
  const { x, y } = scene.tokens.getName("Party").getCenterPoint();
  const marks = [{ impassable: true }, { known: true }, { terrain: "forest" }];
  const regions = Array.from({ length: 12 }, (_, index) => {
    const [angle, pixels] = [index * 2.4, 190 + index * 45];
    const corner = { x: x + pixels * Math.cos(angle), y: y + pixels * Math.sin(angle) };
    const shapes = [{ type: "rectangle", ...corner, width: 110, height: 110 }];
    return { name: `Place ${index}`, shapes, flags: { astray: marks[index % 3] } };
  });
  await scene.createEmbeddedDocuments("Region", regions);
  // The API does not tell where a step ends, so the ledger is read through the journey window.
  await game.modules.get("astray").api.open();
  const journeys = foundry.applications.instances.get("astray-journeys");
  window.ledgers = journeys.session.ledgers;
  await journeys.close({ animate: false });
}

/** Runs in any page. Moves the token through offsets in cells, and returns where it was and whether it moved. */
async function moveToken({ offsets, to, action = "walk", method, stops }) {
  const token = game.scenes.active.tokens.getName("Party");
  const from = { x: token.x, y: token.y };
  const { size, width, height } = token.parent.dimensions;
  const within = (value, most) => Math.min(Math.max(value, 2 * size), most - 3 * size);
  const corners = offsets?.map(([x, y]) =>
    token.getSnappedPosition({ x: within(from.x + x * size, width), y: within(from.y + y * size, height) }),
  ) ?? [to];
  const stop = stops && Hooks.on("moveToken", () => token.stopMovement());
  await token.move(
    corners.map((corner) => ({ ...corner, action, checkpoint: true })),
    { method },
  );
  if (stop) Hooks.off("moveToken", stop);
  return from;
}

/** Runs in the GM's page. */
async function readTable(id) {
  await game.modules.get("astray").api.status(id);
  const token = game.scenes.active.tokens.getName("Party");
  const { sceneX, sceneY, sceneWidth, sceneHeight, size, width, height } = token.parent.dimensions;
  const { x, y } = token.getCenterPoint();
  const record = window.ledgers.get(id).record.map(({ kind, time, party }) => ({ kind, time, party }));
  const now = game.time.worldTime;
  const recent = [
    record[0],
    ...record.slice(
      Math.max(
        1,
        record.findLastIndex(({ time }) => time < now),
      ),
    ),
  ];
  return JSON.stringify({
    ledger: { record: recent },
    now,
    size,
    token: { x: x - sceneX, y: y - sceneY },
    bounds: {
      left: size / 2 - sceneX,
      top: size / 2 - sceneY,
      right: width - sceneX - size / 2,
      bottom: height - sceneY - size / 2,
    },
    picture: { width: sceneWidth, height: sceneHeight },
    isAsked: document.querySelector(".astray-token-question") !== null,
  });
}

class Game {
  /** What has been played, for the message of a failure. */
  played = [];
  /** Whether a move has been made that the GM may be asked about. */
  mayAsk = false;
  latestTime = 0;

  constructor(grid, gm, cogm, player, id) {
    Object.assign(this, { grid, gm, cogm, player, id, dice: keyedDice(`${SEED}/${grid}`), rolls: 0 });
  }

  pick(choices) {
    return choices[this.dice(choices.length, String(this.rolls++)) - 1];
  }

  offsets(count) {
    return Array.from({ length: count }, () => [this.pick([-2, -1, 0, 1, 2]), this.pick([-2, -1, 1, 2])]);
  }

  async move(how) {
    const page = this.pick([this.player, this.player, this.gm, this.cogm]);
    this.undone = { to: await page.evaluate(moveToken, how) };
  }

  async read() {
    const table = JSON.parse(await this.gm.evaluate(readTable, this.id));
    const party = partyAtTime(table.ledger, table.now);
    const link = linkOnPicture(party.map, table.picture);
    const { x, y } = toPixel(link, shownPoint(party));
    const { left, top, right, bottom } = table.bounds;
    const shown = { x: Math.min(Math.max(x, left), right), y: Math.min(Math.max(y, top), bottom) };
    // A point can be this far from the middle of its cell. With no grid, the token lags a little.
    const reach = table.size * [0.06, 0.71, 0.58][Math.min(this.grid, 2)] + 2;
    const isAtEdge = shown.x !== x || shown.y !== y;
    const goal = [party.course, party.detour?.course].find((course) => course?.kind === "goal");
    const goalPixel = goal && toPixel(link, goal.at);
    return {
      ...table,
      party,
      isRewound: isRewound(table.ledger, table.now),
      isThere: pixelsBetween(shown, table.token) <= reach * (isAtEdge ? 2 : 1),
      goal: goalPixel && [goalPixel.x / table.picture.width, goalPixel.y / table.picture.height],
    };
  }

  /** Waits until the token is right or the GM is asked, and every tab has seen the same. */
  async settle() {
    const corner = (page) =>
      page.evaluate(() => JSON.stringify([game.scenes.active.tokens.getName("Party")._source, game.time.worldTime]));
    const message = this.played.join(", ");
    const look = async () => {
      const corners = await Promise.all([this.gm, this.cogm, this.player].map(corner));
      this.state = await this.read();
      const { isThere, isAsked } = this.state;
      const isAskedToo = (await tokenQuestion(this.cogm).count()) === 1;
      const isQuiet = new Set([...corners, await corner(this.gm)]).size === 1;
      return { isQuiet, isRight: isAsked ? this.mayAsk : isThere, tabsAgree: isAsked === isAskedToo };
    };
    for (let pass = 0; pass < 2; pass++)
      await expect.poll(look, { ...QUICKLY, message }).toEqual({ isQuiet: true, isRight: true, tabsAgree: true });
    this.mayAsk &&= this.state.isAsked;
    this.latestTime = Math.max(this.latestTime, this.state.now);
    return this.state;
  }
}

/** Each move that leaves the clock alone. */
const ACTIONS = {
  drag: (game) => game.move({ offsets: game.offsets(game.pick([1, 1, 2, 3])), method: "dragging" }),
  key: (game) => game.move({ offsets: [[game.pick([-1, 1]), 0]], method: "keyboard" }),
  stoppedDrag: (game) => game.move({ offsets: game.offsets(2), method: "dragging", stops: true }),
  dragBack: (game) => game.undone && game.move({ ...game.undone, method: "dragging" }),
  async undoMove(game) {
    game.mayAsk = true;
    if (game.undone) await game.move({ ...game.undone, method: "undo", action: "displace" });
  },
  async teleport(game) {
    game.mayAsk = true;
    await game.move({ offsets: game.offsets(1), method: game.pick(["api", "paste", "config"]) });
  },
  async changeScene(game) {
    const change = game.pick([
      { "grid.size": game.pick([80, 100, 140]) },
      { padding: game.pick([0.1, 0.25]) },
      { shiftX: game.pick([0, 25]), shiftY: game.pick([0, 34]) },
      { width: game.pick([3600, 4400]), height: game.pick([3600, 4400]) },
    ]);
    game.undone = undefined;
    const update = ([change, autoReposition]) =>
      globalThis.game.scenes.active.update(change, { autoReposition }).then(Boolean);
    await game.cogm.evaluate(update, [change, game.pick([true, false])]);
  },
  async answer(game) {
    if (!game.state.isAsked) return;
    const command = game.state.isRewound ? "back" : game.pick(["there", "walk", "back"]);
    const question = tokenQuestion(game.pick([game.gm, game.cogm]));
    await question.locator(`[data-command=${command}]`).dispatchEvent("click");
    game.mayAsk = false;
  },
  async goOn(game) {
    const { isRewound, party } = game.state;
    if (isRewound) return;
    if (party.map.withheld) await call(game.gm, "reveal", game.id);
    else if (party.stop) await call(game.gm, stopOf(party) === "impassable" ? "cross" : "resume", game.id);
    else if (party.detour?.course) await call(game.gm, "resumeCourse", game.id);
  },
  async undoOrder(game) {
    const { isRewound, isAsked, party } = game.state;
    if (isRewound || isAsked || party.stop) return;
    await ACTIONS.drag(game);
    const { course } = (await game.settle()).party;
    if (JSON.stringify(course) !== JSON.stringify(party.course)) await call(game.cogm, "undo", game.id);
  },
};

const CLOCK_ACTIONS = {
  advance: (game) =>
    advance(game.gm, game.state.isRewound ? game.latestTime - game.state.now : game.pick([1, 2.5, 7, 20]) * HOUR),
  rewind: (game) => advance(game.gm, -Math.min(game.pick([1, 6]) * HOUR, game.state.now - 8 * HOUR)),
};

const MIX = [...Object.keys(ACTIONS), "drag", "answer", "answer", "goOn", "advance", "advance", "advance", "rewind"];

test.each([0, 1, 2, 3, 4, 5])(
  "on grid %i the token is where the journey says or the GM is asked, and no goal is lost",
  async (grid) => {
    const table = await tableFor({ grid });
    const [cogm, gm] = [await table.join("cogm", { canvas: "off" }), await table.join("gm", { canvas: "off" })];
    const player = await table.join("player", { canvas: "off" });
    await gm.evaluate(markLand);
    await advance(gm, 8 * HOUR);
    const course = { east: 50, north: 40 };
    const id = await start(gm, { rules: "adnd2e", course, conditions: { terrain: "rough" }, seed: `${SEED}${grid}` });
    const game = new Game(grid, gm, cogm, player, id);
    let wanted = (await game.settle()).goal;

    for (let move = 0; move < MOVES; move++) {
      const [name, before] = [game.pick(MIX), game.state];
      game.played.push(name);
      await (ACTIONS[name] ?? CLOCK_ACTIONS[name])(game);
      const { now, goal, party, isRewound } = await game.settle();
      const message = game.played.join(", ");
      if (name in ACTIONS) expect(now, message).toBe(before.now);
      if (stopOf(party) !== "arrived") {
        expect(goal, message).toBeDefined();
        // In the past the party may have had an earlier goal.
        if (!isRewound) expect(goal, message).toEqual(wanted.map((fraction) => expect.closeTo(fraction, 6)));
      } else if (!isRewound) {
        await call(gm, "setCourse", id, { east: game.pick([-40, 10, 45]), north: game.pick([-35, 30]) });
        wanted = (await game.settle()).goal;
      }
    }
  },
  30_000 + MOVES * 1000,
);
