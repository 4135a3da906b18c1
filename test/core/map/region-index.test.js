import fc from "fast-check";
import { expect, test } from "vitest";
import { withCachedGround } from "../../../src/core/forecast/cached-ground";
import { milesBetween } from "../../../src/core/geometry";
import { encloses, milesFromEdge, milesToApproach, milesToCross } from "../../../src/core/map/edges";
import { toPoint } from "../../../src/core/map/frame";
import { indexRegions } from "../../../src/core/map/regions/region-index";
import { RegionSource } from "../../../src/core/map/regions/region-source";
import { groundOf } from "../../service/fake-world.js";
import { region, ring } from "./charts.js";

/** Answers by converting every region to the journey's miles and going through all its edges. */
function plainScan(regions, frame) {
  const scanned = regions.map(({ place, rings }) => {
    const edges = rings.flatMap((corners) =>
      corners.map((from, index) => [from, corners[(index + 1) % corners.length]].map((end) => toPoint(frame, end))),
    );
    const milesFrom = (point) =>
      encloses(edges, point) ? 0 : Math.min(...edges.map((edge) => milesFromEdge(edge, point)));
    return { place, edges, milesFrom, sight: place.landmarkQuality ? (place.sightMiles ?? 0) : undefined };
  });
  return {
    placesAt: (point) => scanned.filter(({ edges }) => encloses(edges, point)),
    landmarksInSight: (point) => scanned.filter(({ milesFrom, sight }) => milesFrom(point) <= sight),
    milesToChange(from, heading, withinMiles) {
      const changes = scanned.flatMap(({ edges, milesFrom, sight }) => [
        milesToCross(edges, from, heading),
        sight > 0 && milesFrom(from) > sight ? milesToApproach(edges, from, heading, sight) : Infinity,
      ]);
      return Math.min(...changes.filter((miles) => miles <= withinMiles));
    },
  };
}

const whole = (min, max) => fc.integer({ min, max });
const names = (places) => places.map((each) => (each.place ?? each).name).sort();

// Round numbers put many points exactly on a border, and many walks along one.
const roundPixel = whole(-6, 6).map((cells) => 50 * cells);
const rings = fc.oneof(
  fc.tuple(roundPixel, roundPixel, roundPixel, roundPixel).map((sides) => ring(...sides)),
  fc.array(fc.record({ x: whole(-300, 300), y: whole(-300, 300) }), { maxLength: 40, size: "max" }),
);
const marks = fc.constantFrom(
  { terrain: "forest" },
  ...[undefined, 3, 12].map((sightMiles) => ({ landmarkQuality: 50, sightMiles })),
);
const charts = fc
  .array(fc.tuple(marks, fc.array(rings, { maxLength: 2 })), { maxLength: 30, size: "max" })
  .map((all) => all.map(([marked, shapes], index) => region(`${index}`, marked, ...shapes)));
const frames = (northDegrees) =>
  fc.record({
    origin: fc.record({ x: roundPixel, y: roundPixel }),
    pixelsPerMile: fc.constantFrom(100 / 6, 10, 100 / 6.2137),
    northDegrees,
  });
const walks = (miles) =>
  fc.array(
    fc.tuple(
      fc.record({ east: miles, north: miles }),
      fc.oneof(fc.constantFrom(0, 90, 180, 270), whole(0, 359)),
      whole(1, 30),
    ),
    { minLength: 15, maxLength: 15 },
  );

function expectSameAnswers(expectMiles) {
  return (regions, frame, someWalks) => {
    const [indexed, scan] = [new RegionSource(indexRegions(regions), frame), plainScan(regions, frame)];
    for (const [point, heading, within] of someWalks) {
      expect(names(indexed.placesAt(point))).toEqual(names(scan.placesAt(point)));
      expect(names(indexed.landmarksInSight(point))).toEqual(names(scan.landmarksInSight(point)));
      expectMiles(indexed.milesToChange(point, heading, within), scan.milesToChange(point, heading, within));
      for (const { place, milesFrom } of scan.landmarksInSight(point))
        expect(milesBetween(point, indexed.nearestPointOf(place, point))).toBeCloseTo(milesFrom(point), 6);
    }
  };
}

test("the index gives exactly the answers of a plain scan, even on a border", () => {
  const check = expectSameAnswers((indexed, scanned) => expect(indexed).toBe(scanned));
  fc.assert(fc.property(charts, frames(fc.constant(0)), walks(whole(-24, 24)), check), { seed: 1 });
});

test("with north turned, it gives them to within rounding", () => {
  const check = expectSameAnswers((indexed, scanned) => expect(indexed).toBeCloseTo(scanned, 5));
  const offBorders = whole(-24, 24).map((miles) => 1.0137 * miles + 0.0071);
  fc.assert(fc.property(charts, frames(whole(1, 359)), walks(offBorders), check), { seed: 1 });
});

test("a forecast's cache gives the answers of its ground", () => {
  const check = (regions, frame, someWalks) => {
    const ground = groundOf({ regions, cellMiles: 0 }, frame);
    const { ground: cached } = withCachedGround({ surroundingsOf: () => ({ ground }) }).surroundingsOf();
    for (const [point, heading, within] of [...someWalks, ...someWalks]) {
      expect(cached.siteAt(point)).toEqual(ground.siteAt(point));
      expect(cached.milesToChange(point, heading, within)).toBe(ground.milesToChange(point, heading, within));
    }
  };
  fc.assert(fc.property(charts, frames(whole(0, 359)), walks(whole(-1, 1)), check), { seed: 1, numRuns: 20 });
});
