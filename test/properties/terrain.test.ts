import fc from 'fast-check';
import { expect, it } from 'vitest';
import { lineBetween } from '../../src/geometry/line.js';
import { splitPath } from '../../src/geometry/path.js';
import { catalogue } from '../../src/formats/catalogue.js';
import { sceneOf } from '../../src/rules/orders/situation.js';
import { chartCourse, findBarrier, mayMeetBarrier } from '../../src/rules/movement/course.js';
import { mobilityOf } from '../../src/rules/movement/speeds.js';
import { travel, wholeCost } from '../../src/rules/movement/travel.js';
import { lineOfSight } from '../../src/rules/sighting/line-of-sight.js';
import { piecesOf, spansOf } from '../../src/terrain/pieces.js';
import { terrainOf } from '../../src/terrain/terrain.js';
import { ends, laidOut, withLines } from './lines.js';
import { GROUNDS } from './real-ground.js';
import { groundAt, isRelief, kindsAt, partWay } from './reference.js';
import { oneOf, runs, several, tables, tally, whole } from './tables.js';

it.each(GROUNDS)('blocks a line in both directions or in neither, on %s', (_, laid) => {
  const met = tally();
  fc.assert(
    fc.property(laid(withLines(8, 30)), (given) => {
      const { battlefield, lines } = laidOut(given);
      const scene = sceneOf(battlefield, []);
      for (const [a, b] of lines.map(ends)) {
        const { block } = lineOfSight(scene, a, b);
        expect(lineOfSight(scene, b, a).block).toEqual(block);
        met.add(block?.cause ?? 'clear');
      }
    }),
    runs(150, 1),
  );
  expect(met.rarerThan(10, ['clear', 'ground', 'solid', 'foliage', 'built-up', 'bocage'])).toEqual([]);
});

it.each(GROUNDS)('finds through the index all that a scan of every feature finds, on %s', (_, laid) => {
  const met = tally();
  const listed = (crossings) => crossings.map(({ piece, from, to }) => `${piece.name} ${from} ${to}`);
  fc.assert(
    fc.property(laid(withLines(60, 20)), (given) => {
      const { battlefield, lines } = laidOut(given);
      const pieces = battlefield.terrain.flatMap((feature) => piecesOf(battlefield.rules, feature));
      for (const { path } of lines) {
        const line = lineBetween(...path);
        const scanned = pieces.flatMap((piece) => spansOf(piece, line).map((span) => ({ ...span, piece })));
        const among = (kinds) => listed(scanned.filter(({ piece }) => kinds.test(piece.name))).sort();
        expect(listed(terrainOf(battlefield).screensAlong(line)).sort()).toEqual(
          among(/woods|treeline|buildings|wall|hedge|bocage/),
        );
        expect(listed(terrainOf(battlefield).goingAlong(line)).sort()).toEqual(
          among(/woods|buildings|mud|snow|road|wall|hedge|bocage|stream/),
        );
        if (scanned.length > 5) met.add('crowded');
      }
    }),
    runs(40, 2),
  );
  expect(met.rarerThan(200, ['crowded'])).toEqual([]);
});

it.each(GROUNDS)(
  'agrees point by point with a plain reference, on the ground and on what stands there, on %s',
  (_, laid) => {
    const met = tally();
    fc.assert(
      fc.property(laid(withLines(8, 6)), (given) => {
        const { battlefield, lines } = laidOut(given);
        const terrain = terrainOf(battlefield);
        // The fan round an inward corner is within 0.15% of a cone.
        const slack =
          1e-6 +
          0.0015 * battlefield.terrain.filter(isRelief).reduce((total, { height }) => total + height, 0);
        for (const { path } of lines) {
          const line = lineBetween(...path);
          const ramps = terrain.groundAlong(line);
          const crossings = [...terrain.goingAlong(line), ...terrain.screensAlong(line)];
          for (let share = Math.PI / 250; share < 1; share += 1 / 25) {
            const [point, along] = [partWay(...path, share), share * line.to];
            const holds = ({ from, to }) => from <= along && along <= to;
            const { base, rate } = ramps.find(holds);
            const ground = groundAt(battlefield, point);
            expect(
              Math.max(Math.abs(base + rate * along - ground), Math.abs(terrain.heightAt(point) - ground)),
            ).toBeLessThan(slack);
            const kinds = new Set(kindsAt(battlefield, point));
            expect(new Set(crossings.filter(holds).map(({ piece }) => piece.name))).toEqual(kinds);
            met.add(Math.abs(rate * line.to) < 0.5 ? 'level' : 'slope');
            if (kinds.size > 1) met.add('overlap');
          }
        }
      }),
      runs(100, 3),
    );
    expect(met.rarerThan(200, ['level', 'slope', 'overlap'])).toEqual([]);
  },
);

it.each(GROUNDS)('charges the same for a leg however many waypoints lie along it, on %s', (_, laid) => {
  const met = tally();
  const cases = tables(10, ({ point }) => ({
    legs: several(
      fc.record({
        path: several(point, 3, 3),
        parts: whole(2, 20),
        type: oneOf('sherman-75', 'tiger-1', 'horse', 'hmg'),
      }),
      10,
      10,
    ),
  }));
  fc.assert(
    fc.property(laid(cases), (given) => {
      const { battlefield, legs } = laidOut(given);
      for (const {
        path: [start, corner, end],
        parts,
        type,
      } of legs) {
        const mobility = mobilityOf(battlefield.rules, catalogue()[type], 'walk');
        const costs = (waypoints) => {
          let [at, ahead, facing] = [start, waypoints, 90];
          return [1, 2, 3].flatMap(() => {
            const course = chartCourse(terrainOf(battlefield), mobility, at, ahead);
            const journey = {
              mobility,
              course,
              facing,
              allowance: mobility.listed.value,
              inReverse: false,
              face: null,
            };
            const moved = travel(journey);
            ({ at, ahead } = splitPath(at, course.waypoints, moved.along));
            facing = moved.facing;
            met.add(moved.halt);
            return [wholeCost(journey), moved.along, moved.factors];
          });
        };
        const cut = (from, to) =>
          Array.from({ length: parts }, (_, index) => partWay(from, to, (index + 1) / parts));
        // The edge of an obstacle has a tolerance, which a shallow approach stretches.
        expect(costs([...cut(start, corner), ...cut(corner, end)])).toEqual(
          costs([corner, end]).map((figure) => expect.closeTo(figure, 2)),
        );
      }
    }),
    runs(80, 5),
  );
  expect(met.rarerThan(10, ['arrived', 'spent', 'obstacle', 'crossed', 'about-turn'])).toEqual([]);
});

it.each(GROUNDS)('rules out barriers only on a way that has none, on %s', (_, laid) => {
  const met = tally();
  fc.assert(
    fc.property(laid(withLines(8, 20)), (given) => {
      const { battlefield, lines } = laidOut(given);
      const flooded = battlefield.terrain.map((each) =>
        each.kind === 'mud' ? { ...each, kind: 'water' } : each,
      );
      const terrain = terrainOf({ ...battlefield, terrain: flooded });
      for (const type of ['sherman-75', 'jeep']) {
        const mobility = mobilityOf(battlefield.rules, catalogue()[type], 'walk');
        for (const { path } of lines) {
          const barrier = findBarrier(chartCourse(terrain, mobility, path[0], [path[1]]), mobility);
          const mayMeet = mayMeetBarrier(terrain, mobility, path);
          if (!mayMeet) expect(barrier).toBeUndefined();
          met.add(`${type} ${barrier ? 'barred' : mayMeet ? 'bridged' : 'clear'}`);
        }
      }
    }),
    runs(60, 6),
  );
  expect(met.rarerThan(10, ['jeep barred', 'jeep clear', 'sherman-75 barred', 'sherman-75 clear'])).toEqual(
    [],
  );
});
