import fc from "fast-check";
import * as v from "valibot";
import { describe, expect, it } from "vitest";
import { cardSpan } from "../../src/core/ledger/cards";
import { lineSchema } from "../../src/core/ledger/lines";
import { fakeWorld, memoryStore } from "../service/fake-world";
import { journey } from "./journeys";
import { anyOrder, anything, game, holds, make, plainOrder, play, undoable } from "./random-play";

const seen = async ({ api }, id) => ({ status: await api.status(id), log: await api.log(id) });
const miles = (from, to) => Math.hypot(to.east - from.east, to.north - from.north);

const NEVER_LOST = { adnd2e: { wandering: true }, eternus: { route: "magic-map" } };
const withoutConditions = (rules) => plainOrder(rules).filter(({ name }) => name !== "setConditions");

describe.each(["adnd2e", "eternus"])("under %s, whatever the orders", (rules) => {
  it("any split of an advance gives the same journey", () =>
    holds(game(rules, anyOrder(rules)), fc.array(fc.nat(100), { minLength: 1, maxLength: 4 }), async (whole, cuts) => {
      const moves = whole.moves.flatMap((move) => {
        if (move.name !== "advance") return move;
        const marks = [...cuts, 100].toSorted((a, b) => a - b).map((cut) => Math.floor((move.values[0] * cut) / 100));
        return marks.map((mark, place) => ({ ...move, values: [mark - (marks[place - 1] ?? 0)] }));
      });
      const [one, other] = [await play(whole), await play({ ...whole, moves })];
      expect(await seen(other, other.id)).toEqual(await seen(one, one.id));
    }));

  it("the two trails are equally long, up to an arrival", () =>
    holds(game(rules, plainOrder(rules), { course: fc.nat(359) }), async (played) => {
      const party = await play(played);
      const length = { believed: 0, actual: 0 };
      const { record } = party.ledger();
      for (const [place, { party: to }] of record.slice(1).entries()) {
        const { party: from } = record[place];
        // A party that homes on its goal from somewhere else has a believed position that waits.
        const homing =
          from.navigation.state === "on-course" && from.course?.kind === "goal" && miles(from.actual, from.believed);
        if (homing || to.stop?.kind === "arrived") break;
        for (const trail of ["believed", "actual"]) length[trail] += miles(from[trail], to[trail]);
      }
      expect(length.believed).toBeCloseTo(length.actual, 4);
    }));

  it("a party that never strays has one position", () =>
    holds(game(rules, withoutConditions(rules), { conditions: fc.constant(NEVER_LOST[rules]) }), async (played) => {
      await play(played, async (party) => {
        const { actual, believed, ...status } = await party.status();
        expect(believed).toEqual(actual);
        expect(status).toMatchObject({ state: "on-course", offBy: 0, bearingBack: null });
      });
    }));

  it("undo restores the state", () =>
    holds(game(rules, anything(rules)), fc.array(undoable(rules), { minLength: 3 }), async (played, orders) => {
      const party = await play(played);
      const earlier = [];
      for (const order of orders) {
        const before = await seen(party, party.id);
        if (await make(party, order)) earlier.unshift(before);
      }
      for (const before of earlier) {
        await party.undo();
        expect(await seen(party, party.id)).toEqual(before);
      }
    }));

  it("the stored lines reopen as the same journey", () =>
    holds(game(rules, anything(rules)), async (played) => {
      const party = await play(played);
      const store = memoryStore();
      await store.write(party.id, v.parse(v.array(lineSchema), JSON.parse(JSON.stringify(party.ledger().lines))));
      const reopened = fakeWorld({ ...played.setting, time: party.clock.now(), store });
      expect(reopened.ledgers.get(party.id)).toEqual(party.ledger());
      for (const world of [party, reopened]) await world.advance(100_000);
      expect(await seen(reopened, party.id)).toEqual(await seen(party, party.id));
    }));

  it("every number is finite, the log is in order, and no error but a refusal is thrown", () =>
    holds(game(rules, anything(rules)), async (played) => {
      const party = await play(played, async ({ status }) => {
        const { believed, actual, offBy, bearingBack } = await status();
        expect(Number.isFinite(believed.east + believed.north + actual.east + actual.north + offBy)).toBe(true);
        for (const heading of [believed.heading, actual.heading, bearingBack])
          expect(heading === null || (heading >= 0 && heading < 360)).toBe(true);
      });
      const times = (await party.log()).map(({ time }) => time);
      expect(times).toEqual(times.toSorted((a, b) => a - b));
      for (const { card } of party.cards) expect(cardSpan(party.ledger(), card)?.time).not.toBeNaN();
      expect(party.warnings).toEqual([]);
    }));

  it("other dice make the same writes and cards, up to the first stop", () =>
    holds(game(rules, plainOrder(rules)), async ({ start, setting, moves }) => {
      const parties = [await journey(start, setting), await journey({ ...start, seed: "other" }, setting)];
      const traffic = ({ cards, store, ledger }) => [cards, store.writes, ledger().lines.map(({ kind }) => kind)];
      for (const move of moves) {
        for (const party of parties) await make(party, move);
        if (parties.some(({ ledger }) => ledger().record.some(({ party }) => party.leg?.endsAt))) return;
        for (const party of parties) if ((await party.logged("stop")).length > 0) return;
        expect(traffic(parties[0])).toEqual(traffic(parties[1]));
      }
    }));
});
