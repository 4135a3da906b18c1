import fc from "fast-check";
import * as v from "valibot";
import { describe, expect, test, vi } from "vitest";
import { shifted } from "../../../src/core/geometry";
import { isBacktracking } from "../../../src/core/journey/navigation";
import { shownPoint } from "../../../src/core/journey/party-state";
import { latestCard } from "../../../src/core/ledger/cards";
import { crossingsDuring } from "../../../src/core/ledger/crossings";
import { lineSchema } from "../../../src/core/ledger/lines";
import { partyAtTime } from "../../../src/core/ledger/whereabouts";
import { SketchReader } from "../../../src/core/sketch/sketch-history";
import { toColumns } from "../../../src/service/store/columns";
import { deflated } from "../../../src/service/store/envelope";
import { layOut } from "../../../src/service/store/padding";
import { cardContext } from "../../../src/ui/card/card-context";
import { withCells } from "../../../src/ui/text/cell-text";
import { DAY, HOUR, memoryStore } from "../../service/fake-world";
import { formatter } from "../../ui/rules/english.js";
import { at, journey } from "../journeys";
import { make } from "../random-play";
import { LAYOUTS } from "./hexcrawl.js";
import { markedMap, seeded } from "./marked-maps.js";
import { composeSketch } from "../sketch/compose";

// The commands behind a card's buttons load Foundry's windows.
vi.mock("../../../src/ui/card/card-buttons", () => ({
  cardButtons: () => ({ onward: [], folded: [] }),
  newsButtons: () => [],
}));

/** To search further: MOVEMENT_RUNS=2000 MOVEMENT_SEED=7 npx vitest run movement-properties --testTimeout 0 */
const { MOVEMENT_RUNS = 40, MOVEMENT_SEED = 1989 } = process.env;
const holds = (...property) =>
  fc.assert(fc.asyncProperty(...property), { seed: Number(MOVEMENT_SEED), numRuns: Number(MOVEMENT_RUNS) });

const oneOf = fc.constantFrom;
const between = (min, max) => fc.integer({ min, max });
const call = (name, ...values) => fc.tuple(...values).map((given) => ({ name, values: given }));
const often = (weight, arbitrary) => ({ weight, arbitrary });
const list = (item, minLength, maxLength) => fc.array(item, { minLength, maxLength, size: "max" });

/** A point can lie on a border, but not on a corner, where a party would stand in a square that it only touches. */
const point = fc.record({ east: between(-25, 25), north: between(-25, 25).map((miles) => miles + 0.25) });
const heading = fc.oneof(oneOf(0, 30, 45, 60, 90, 180, 240), between(0, 359));
const course = fc.oneof(heading, point);
const seconds = fc.oneof(oneOf(HOUR, 2 * HOUR, 8 * HOUR, DAY), between(1, 3 * HOUR), between(HOUR, 2 * DAY));
const advance = call("advance", seconds);
const fight = call("fight", between(0, 3 * HOUR), oneOf(30, 1234, HOUR));

/** Orders that neither lose a party nor find it. Those that the rules don't have are refused. */
const plainOrder = fc.oneof(
  often(3, call("setCourse", course)),
  often(2, call("step", heading, oneOf(1, 2))),
  fc.oneof(call("resumeCourse"), call("cancelStep")),
  call("camp"),
  call("march", oneOf(0.25, 3)),
  call("setConditions", oneOf({ canoe: true }, { pace: "fast" }, { pace: "slow" }, { pace: "normal" })),
  fight,
);
const ruling = fc.oneof(
  often(3, call("makeLost", fc.record({ offset: oneOf(-120, -60, 30, 45, 60, 180) }))),
  call("makeFound"),
  call("makeAware"),
  call("reveal"),
  call("move", fc.record({ actual: point })),
  call("wrongTurn", heading),
  call("backtrack"),
);
const anyMove = fc.oneof(often(5, advance), often(4, call("goOn")), often(2, plainOrder), often(2, ruling));

/** The regions at a point where an order has put the party are looked up on the map as it is now. */
const withoutJumps = anyMove.filter(({ name }) => name !== "move");

const games = (start = {}, move = anyMove) =>
  fc.record({
    mapSeed: fc.nat(9999),
    layout: oneOf(...LAYOUTS),
    northDegrees: oneOf(0, 0, 0, 20),
    start: fc.record({
      rules: oneOf("toa", "bx", "eternus", "dnd5e", "adnd2e", "pf1", "shadowdark", "watches"),
      seed: fc.nat(9999).map(String),
      byCells: fc.boolean(),
      stopAtKeyed: fc.boolean(),
      playersMap: fc.boolean(),
      course,
      ...start,
    }),
    moves: list(move, 6, 18),
  });

/** Starts a game's journey at 08:00, with the calls that its moves need beyond those of the API. */
async function begin({ mapSeed, layout, northDegrees, start }, options) {
  const cellMiles = start.rules === "toa" ? 10 : 6;
  const mapOf = (seed) => markedMap(seed, { ...layout, northDegrees, cellMiles }, options);
  const map = mapOf(mapSeed);
  const outside = { chart: map.chart, pauses: [] };
  const listeners = [];
  const store = { ...memoryStore(), onChange: (listener) => listeners.push(listener) };
  const party = await journey({ ...start, token: map.token, setOutAt: 8 }, { outside, store, time: at(0, 8) });
  const present = () => partyAtTime(party.ledger(), party.clock.now());
  const ground = () => party.readWorld().surroundingsOf(present()).ground;
  return {
    ...party,
    map,
    present,
    ground,
    labelAt: (position) => ground().cells.cellAt(position)?.label,
    async goOn() {
      const { stop, activity } = await party.status();
      if (stop === "impassable") await party.cross();
      else if (stop || activity === "camped") await party.resume();
      if (!present().course) await party.setCourse(100);
    },
    step(degrees, count) {
      const [miles, radians] = [count * cellMiles, (degrees * Math.PI) / 180];
      const to = shifted(present().believed, { east: miles * Math.sin(radians), north: miles * Math.cos(radians) });
      return party.setCourse({ ...to, step: true });
    },
    fight(delay, length) {
      const from = Math.max(party.clock.now() + delay, (outside.pauses.at(-1)?.until ?? 0) + 1);
      outside.pauses = [...outside.pauses, { from, until: from + length }];
    },
    /** Changes all the paint and keys. The old regions stay, since a card looks up their names. */
    async repaint(seed) {
      const { chart } = mapOf(10_000 + seed);
      const added = chart.regions.filter(
        ({ place }) => !outside.chart.regions.some((old) => old.place.id === place.id),
      );
      outside.chart = { ...chart, regions: [...outside.chart.regions, ...added] };
      await party.list();
    },
    async reload() {
      const stored = JSON.parse(JSON.stringify(party.ledger().lines));
      await store.write(party.id, v.parse(v.array(lineSchema), stored));
      for (const listener of listeners) listener();
      expect(party.ledger().lines).toBe(store.journeys().get(party.id));
    },
  };
}

async function play(game, afterEach) {
  const party = await begin(game);
  for (const move of game.moves) {
    await make(party, move);
    await party.list();
    await afterEach?.(party, move);
  }
  return party;
}

const label = ({ column, row }) => `${column},${row}`;

function cardOf(party, number) {
  const [ledger, world, calendar] = [party.ledger(), party.readWorld(), party.clock.calendar()];
  const date = (time) => `Day ${Math.floor(time / DAY) + 1}`;
  const dated = withCells({ ...formatter, calendar, date }, party.present(), world);
  return cardContext({ ledger, world, now: party.clock.now(), formatter: dated }, number);
}

/** The keys of the cell where a card stops are named above its rows, so they are put back in that cell's row. */
const rowsOnCards = (party) =>
  party.ledger().cards.flatMap((_, number) => {
    const { passed, finds } = cardOf(party, number);
    const keysAtStop = (cell) => finds?.stop?.find.keys.filter(({ name }) => name === `Key ${cell}`) ?? [];
    return passed?.rows.map((row) => ({ ...row, keys: [...row.keys, ...keysAtStop(row.cell)] })) ?? [];
  });
const historyOf = (party) => new SketchReader([]).historyOf(party.ledger(), party.readWorld());

function playersMap(party) {
  const scene = { id: "map", grid: party.map.grid, corrections: [] };
  const { cells } = composeSketch([historyOf(party)], scene, party.clock.now());
  return cells.map((cell) => `${label(cell)} ${cell.terrain} ${cell.confirmed}`);
}

function crossingsOf(party) {
  const { record } = party.ledger();
  return record
    .flatMap((_, position) => crossingsDuring(record, position, party.clock.now(), party.readWorld()))
    .map(({ time, side, at: position, id, site }) => ({ time, side, place: id ?? party.labelAt(position), site }));
}

test("any split of an advance gives the same crossings", () =>
  holds(games(), fc.nat(), async (game, seed) => {
    const random = seeded(seed);
    const split = ({ values: [total] }) => {
      const cuts = [0, ...[random(), random(), random()].map((share) => Math.floor(share * total)), total];
      cuts.sort((a, b) => a - b);
      return cuts.slice(1).map((cut, index) => ({ name: "advance", values: [cut - cuts[index]] }));
    };
    const whole = await play(game);
    const parts = await play({
      ...game,
      moves: game.moves.flatMap((move) => (move.name === "advance" ? split(move) : move)),
    });
    expect(crossingsOf(parts)).toEqual(crossingsOf(whole));
    expect(await parts.status()).toEqual(await whole.status());
    expect(playersMap(parts)).toEqual(playersMap(whole));
    expect(rowsOnCards(parts).flatMap(({ cell }) => cell ?? [])).toEqual(
      rowsOnCards(whole).flatMap(({ cell }) => cell ?? []),
    );
  }));

test("nothing that is really in an entered cell goes unreported", () =>
  holds(games({}, withoutJumps), async (game) => {
    const party = await play(game, async (playing) => {
      const [{ actual }, entered] = [await playing.status(), await playing.cells()];
      expect(entered.at(-1)?.label ?? "50,50").toBe(actual.cell.label);
    });
    const [entered, rows, stops] = [await party.cells(), rowsOnCards(party), await party.logged("stop")];
    const { small, chart } = party.map;
    const named = rows.map(({ ground }) => `${ground},`).join();
    const cellRows = rows.filter(({ cell }) => cell);
    expect(cellRows.map(({ cell }) => cell)).toEqual(entered.map((cell) => cell.label));

    for (const [index, { time, label: here, ...cell }] of entered.entries()) {
      const places = small.filter((region) => region.label === here).map(({ place }) => place);
      expect(cellRows[index].keys.map(({ name }) => name)).toEqual(chart.keys[here] ? [`Key ${here}`] : []);
      for (const { name } of places) expect(named).toContain(`${name},`);
      if (!game.start.byCells || isBacktracking(partyAtTime(party.ledger(), time - 1))) continue;

      const siteOf = (offset) => party.ground().siteAt(party.ground().cells.centreOf(offset));
      const [{ terrain, known, impassable }, previous] = [siteOf(cell), entered[index - 1] ?? { column: 50, row: 50 }];
      if (impassable && !siteOf(previous).impassable)
        expect(partyAtTime(party.ledger(), time - 1).stoppedFor).toContainEqual({
          placeId: impassable.id,
          outcome: "crossed",
        });
      for (const place of [terrain, known])
        if (place?.isRegion && !party.ground().siteAt({ east: 0, north: 0 }).covering.includes(place))
          expect(named).toContain(`${place.name},`);
      const isNewKey =
        game.start.stopAtKeyed && chart.keys[here] && entered.findIndex((each) => each.label === here) === index;
      if (isNewKey || places.some((place) => place.known))
        expect(
          stops.filter((stop) => stop.time === time).map(({ stop }) => stop),
          here,
        ).toEqual([expect.stringMatching(/^(arrived|known-place|keyed)$/)]);
    }
  }));

test("by cells, the token, the status, the card and the players' map name the same cell", () =>
  holds(games({ byCells: oneOf(true), playersMap: oneOf(true, true, false) }), (game) =>
    play(game, async (party, move) => {
      const [{ believed, actual }, present, { cells }] = [await party.status(), party.present(), party.ground()];
      for (const { east, north, cell } of [believed, actual]) {
        const centre = cells.centreOf(cell);
        expect(Math.hypot(east - centre.east, north - centre.north)).toBeLessThan(1e-5);
      }
      const shown = party.labelAt(shifted(believed, present.map.withheld, -1));
      if (!present.map.withheld) expect(shown).toBe(believed.cell.label);
      if (present.course?.kind !== "step") expect(party.labelAt(shownPoint(present))).toBe(shown);

      // An order that makes no march leaves the card as it is.
      const number = latestCard(party.ledger());
      const { kind } = party.ledger().record.at(-1);
      if (number >= 0 && kind !== "order") {
        const { reading } = cardOf(party, number);
        const nameOn = ({ main, detail }) => detail?.replace("in ", "") ?? main;
        expect([reading.believed, reading.actual].map(nameOn)).toEqual([believed.cell.label, actual.cell.label]);
      }
      const isRevealed = party.ledger().record.some(({ order }) => order?.kind === "reveal");
      if (!game.start.playersMap) return;
      const drawn = historyOf(party).drawings.filter(({ time }) => time <= party.clock.now());
      if (!isRevealed && !present.map.withheld) expect(label(drawn.at(-1).shown), move.name).toBe(shown);
      // The token of a party that is found during a step stays at the step's end, where the party has never been.
      if (present.map.withheld && game.moves.some(({ name }) => name === "step")) return;
      expect(playersMap(party).map((cell) => cell.split(" ")[0])).toContain(shown);
    }).then(() => {}),
  ));

describe("the past stays as it was", () => {
  async function pastOf(party) {
    const { believed, actual, state, stop } = await party.status();
    const place = ({ east, north }) => [east, north].map((miles) => Math.round(miles * 1e4 + 0.123) + 0);
    return {
      where: [place(believed), place(actual), state, stop],
      cells: (await party.cells()).map(({ label: cell, time }) => `${cell} ${time}`),
      playersMap: playersMap(party),
      cards: rowsOnCards(party).map(({ cell, ground }) => `${cell} ${ground}`),
    };
  }

  /** A game that ends with a renaming and some marching, during which the map may be changed. */
  const repaint = call("repaint", fc.nat(99));
  const endings = list(fc.oneof(often(3, advance), repaint, fight), 1, 4);
  async function playToRepaint(game, ending, seed) {
    const party = await play({ ...game, moves: game.moves.slice(0, 6) });
    await make(party, { name: "goOn", values: [] });
    await party.setPlan({ leader: "Anna" });
    const renamedAt = party.clock.now();
    for (const move of ending) await make(party, move);
    const before = await pastOf(party);
    if (seed !== null) await party.repaint(seed);
    return { party, before, renamedAt };
  }

  test("after a repaint, and the undo of a renaming", () =>
    holds(games({}, withoutJumps), endings, fc.nat(99), fc.boolean(), async (game, ending, seed, reloads) => {
      const { party, before } = await playToRepaint(game, ending, seed);
      expect(await pastOf(party)).toEqual(before);
      if (reloads) await party.reload();
      await party.undo();
      expect(await pastOf(party)).toEqual(before);
    }));

  test("after a repaint, a backdated renaming and its undo", () =>
    holds(games({}, withoutJumps), endings, fc.nat(99), between(0, 100), async (game, ending, seed, percent) => {
      const { party, before, renamedAt } = await playToRepaint(game, ending, seed);
      const time = renamedAt + Math.floor(((party.clock.now() - renamedAt) * percent) / 100);
      await party.setPlan({ leader: "Boris" }, { at: time });
      expect(await pastOf(party)).toEqual(before);
      await party.reload();
      await party.undo();
      expect(await pastOf(party)).toEqual(before);
    }));

  test("after a repaint, and a reroll that would otherwise have changed nothing", () =>
    holds(
      games({}, withoutJumps),
      endings.map((ending) => ending.filter(({ name }) => name !== "repaint")),
      fc.nat(99),
      async (game, ending, seed) => {
        const [control, repainted] = [await playToRepaint(game, ending, null), await playToRepaint(game, ending, seed)];
        const outcomeOf = ({ time, party: { leg, course: way, navigation, day } }) =>
          leg ? [[time, way, navigation.state, navigation.veer, navigation.retryAt, day.paceRoll]] : [];
        const outcomes = ({ party }) => JSON.stringify(party.ledger().record.flatMap(outcomeOf));
        const first = outcomes(control);
        for (const { party } of [control, repainted]) await make(party, { name: "reroll", values: [] });
        if (
          outcomes(control) === first &&
          JSON.stringify(await pastOf(control.party)) === JSON.stringify(control.before)
        )
          expect(await pastOf(repainted.party)).toEqual(control.before);
      },
    ));
});

test("a day of Chult is a whole number of hexes, whatever fights and rests fall in it", () => {
  const conditions = fc.record({
    terrain: oneOf("river"),
    canoe: fc.boolean(),
    pace: oneOf("normal", "normal", "slow", "fast"),
  });
  const start = { rules: oneOf("toa"), byCells: oneOf(true), stopAtKeyed: oneOf(false), course: heading, conditions };
  const pauses = list(fc.tuple(between(0, 10 * HOUR), fc.oneof(oneOf(30, HOUR, 80 * 60), between(1, 80 * 60))), 0, 3);
  const day = fc.record({
    pauses: fc.oneof(pauses, fc.tuple(fc.tuple(between(0, 9 * HOUR), oneOf(4 * HOUR)))),
    turn: fc.option(heading),
    turnAt: between(1, 12 * HOUR),
  });
  return holds(games(start, advance), list(day, 2, 4), async (game, days) => {
    const party = await begin(game, { uniform: true });
    const { canoe, pace } = game.start.conditions;
    for (const [index, { pauses: fights, turn, turnAt }] of days.entries()) {
      const before = (await party.cells()).length;
      for (const [delay, length] of fights) party.fight(delay, length);
      await party.advance(turnAt);
      if (turn !== null) await party.setCourse(turn);
      await party.setTime(at(index + 1, 8));
      const {
        cellTravel,
        day: { paceRoll },
      } = party.present();
      const gained = { normal: 0, slow: paceRoll <= 2 ? -1 : 0, fast: paceRoll >= 3 ? 1 : 0 }[pace];
      expect([(await party.cells()).length - before, cellTravel.paid]).toEqual([(canoe ? 2 : 1) + gained, 0]);
    }
  });
});

test("a lost party and its twin on course write the same lines, of the same sizes, up to the first stop", () => {
  const secret = (name, one, other) => fc.tuple(one, other).map((each) => ({ name, each }));
  const move = fc.oneof(
    often(5, advance),
    often(3, plainOrder),
    secret("makeLost", oneOf({ offset: 0 }), fc.record({ offset: oneOf(-60, 120) })),
    secret("move", oneOf(null), fc.record({ actual: point })),
  );
  const written = (party) => {
    const { lines } = party.ledger();
    const { pages, tail } = layOut(lines);
    return {
      lines: lines.map(({ kind, time }) => `${kind} ${time}`),
      sizes: [...pages, tail].map(({ bytes }) => bytes),
      fits: [...pages, tail].map((page) => deflated(toColumns(page.lines)).length <= page.bytes),
      token: party.labelAt(shownPoint(party.present())),
      playersMap: playersMap(party),
    };
  };
  return holds(games({ stopAtKeyed: oneOf(false) }, move), async (game) => {
    const twins = [];
    // The characters feel Chult's pace die, so its twins must roll that alike.
    for (const seed of game.start.rules === "toa" ? ["a", "a"] : ["a", "b"])
      twins.push(await begin({ ...game, start: { ...game.start, seed: game.start.seed + seed } }, { uniform: true }));
    const opening = [
      { name: "advance", values: [1] },
      { name: "overrule", each: [{ lost: false }, { lost: true }] },
    ];
    for (const { name, values, each } of [...opening, ...game.moves]) {
      for (const [index, party] of twins.entries()) {
        await make(party, { name, values: each ? [each[index] ?? { actual: party.present().believed }] : values });
        const log = await party.log();
        if (log.some(({ kind }) => kind === "stop" || kind === "found")) return;
      }
      expect(written(twins[1])).toEqual(written(twins[0]));
    }
  });
});
