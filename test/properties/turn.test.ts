// A turn is one consistent story. Crowded battles are played on random tables, and each turn is retold from the
// umpire's events alone.
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { distanceToSegment } from '../../src/geometry/line.js';
import { pathLength, splitPath } from '../../src/geometry/path.js';
import { distance } from '../../src/geometry/point.js';
import { apply, playScript, readScenario, startGame, viewOf } from '../../src/index.js';
import { isStanding } from '../../src/model/force.js';
import { baseRadius } from '../../src/rules/movement/bases.js';
import { sceneOf } from '../../src/rules/orders/situation.js';
import { lineOfSight } from '../../src/rules/sighting/line-of-sight.js';
import { mmPerUnit, shrunk } from '../rules/presets.js';
import { asFile, ok, written } from '../support/scenarios.js';
import { EDGE, oneOf, runs, several, tables, tally, whole } from './tables.js';

const PLATOONS = ['a', 'b', 'c', 'x', 'y', 'z'];
const SLACK = 1e-3;

const battles = tables(4, ({ point, pond }) => {
  const middle = point.map((at) => at.map((length) => EDGE / 4 + length / 2));
  const type = oneOf('sherman-75', 'panzer-4', 'tiger-1', 'hetzer', 'truck', 'jeep', 'rifle-squad');
  const order = fc.record({
    order: oneOf('move', 'move', 'charge', 'charge', 'bound', 'advance', 'rush'),
    path: several(middle, 1, 2),
    formation: oneOf('offsets', 'column'),
    fire: oneOf('free', 'hold'),
  });
  return {
    ponds: fc.oneof(oneOf([]), oneOf([]), several(pond, 1, 1)),
    forces: several(several(fc.record({ type, at: point }), 1, 3), 6, 6),
    turns: several(several(fc.oneof(oneOf({ order: 'cover' }), order, order), 6, 6), 4, 4),
    combat: oneOf(true, true, false),
    seed: whole(0, 1e6).map(String),
  };
});

/** The umpire's view before and after each turn. */
function* playTurns({ rules, terrain, ponds, forces, turns, combat, seed }) {
  const scale = mmPerUnit(rules);
  const platoons = forces.map((units, index) => ({
    id: PLATOONS[index],
    units: units.map((unit, place) => ({ id: `${PLATOONS[index]}-${place}`, ...unit })),
  }));
  const parts = shrunk(
    { terrain: [...terrain, ...ponds], blue: platoons.slice(0, 3), red: platoons.slice(3) },
    scale,
  );
  const table = { width: EDGE / scale, depth: EDGE / scale };
  const scenario = readScenario(asFile(written({ ...parts, rules, table, combat })));
  if (!scenario.ok) return;
  let game = ok(startGame(scenario.value, { seed }));
  for (const orders of turns) {
    const before = ok(viewOf(game, 'umpire'));
    for (const [index, order] of orders.entries()) {
      const command = { kind: 'orders', orders: [{ ...shrunk(order, scale), platoon: PLATOONS[index] }] };
      game = apply(game, index < 3 ? 'blue' : 'red', command).value ?? game;
    }
    [game] = ok(playScript(game, asFile({ format: 1, turns: [{}] }))).turns;
    yield [before, ok(viewOf(game, 'umpire'))];
  }
}

const unitsIn = ({ forces }) => forces.flatMap(({ side, units }) => units.map((unit) => ({ ...unit, side })));
const pairsOf = (items) =>
  items.flatMap((first, index) => items.slice(index + 1).map((second) => [first, second]));
const eventsIn = ({ events }, kind) => events.filter((event) => event.kind === kind);

/** Where a unit is once it has spent a share of its listed speed, by the lines of its sum. */
function placeAt({ track, costs, listed }, time) {
  let [left, along] = [time * listed.value, 0];
  for (const { code, value, amount = 0 } of costs) {
    if (code !== 'turn') along += amount * Math.min(1, Math.max(0, left) / value);
    left -= value;
  }
  return splitPath(track[0], track.slice(1), along).at;
}

function checkNobodyPassesThrough(before, after, met) {
  const gap = after.battlefield.rules.movement.enemyGap.value;
  const moves = new Map(eventsIn(after, 'moved').map((move) => [move.unit, move]));
  const places = new Map(unitsIn(before).map(({ id, at }) => [id, at]));
  const orderOf = ({ platoon }) => eventsIn(after, 'ordered').find((each) => each.platoon === platoon)?.order;
  const overruns = (a, b) =>
    after.combat && orderOf(a) === 'charge' && after.types[a.type].armour && !after.types[b.type].armour;
  const hitOnTheWay = eventsIn(after, 'shot').flatMap(({ wave, target }) => (wave === 1 ? target : []));
  const isWrecked = ({ id }) =>
    hitOnTheWay.includes(id) && unitsIn(after).find((unit) => unit.id === id).knockedOut;
  const live = unitsIn(before).filter((unit) => isStanding(unit) && !unit.knockedOut && !isWrecked(unit));
  const enemies = pairsOf(live).filter(([a, b]) => a.side !== b.side && !overruns(a, b) && !overruns(b, a));
  for (const { units } of eventsIn(after, 'step')) {
    const at = ({ id }, time) => (units.includes(id) ? placeAt(moves.get(id), time) : places.get(id));
    for (const [a, b] of enemies.filter((pair) => pair.some(({ id }) => units.includes(id)))) {
      const gaps = Array.from({ length: 101 }, (_, tick) => distance(at(a, tick / 100), at(b, tick / 100)));
      expect(Math.min(...gaps), `${a.id} and ${b.id}`).toBeGreaterThan(Math.min(gap, gaps[0]) - SLACK);
      if ([a, b].every(({ id }) => units.includes(id) && moves.get(id).halt === 'enemy'))
        met.add('both halted');
    }
    for (const id of units) places.set(id, moves.get(id).track.at(-1));
  }
}

function checkNoBasesOverlap(before, after) {
  const { rules } = after.battlefield;
  const hasMoved = ({ id, at }) => distance(at, unitsIn(before).find((unit) => unit.id === id).at) > 0;
  // Two that the scenario put on one spot are accepted for as long as neither moves.
  for (const [a, b] of pairsOf(unitsIn(after).filter(isStanding)).filter((pair) => pair.some(hasMoved))) {
    const least = baseRadius(rules, after.types[a.type]) + baseRadius(rules, after.types[b.type]);
    expect(distance(a.at, b.at), `${a.id} and ${b.id}`).toBeGreaterThan(least - SLACK);
  }
}

function checkSightingsAndShots(before, after, met) {
  const scene = sceneOf(after.battlefield, before.smoke);
  const units = new Map(unitsIn(after).map((unit) => [unit.id, unit]));
  const hasLine = (from, fromAt, to, toAt) =>
    !lineOfSight(
      scene,
      { at: fromAt, height: after.types[from.type].height },
      { at: toAt, height: after.types[to.type].height },
    ).block;
  const wayOf = (id) => {
    const track = eventsIn(after, 'moved').find(({ unit }) => unit === id)?.track;
    return [...(track ?? [unitsIn(before).find((unit) => unit.id === id).at]), units.get(id).at];
  };
  const reached = (id, place) =>
    wayOf(id)
      .slice(1)
      .some((end, index) => distanceToSegment(place, wayOf(id)[index], end) < SLACK);
  const haveMet = (platoon, target) =>
    eventsIn(after, 'ruling').some((each) => each.met && each.platoon === platoon && each.target === target);

  for (const { unit, target, at, wave } of eventsIn(after, 'shot')) {
    const firer = units.get(unit);
    const isOverrun = eventsIn(after, 'fired').find((each) => each.unit === unit).onTheMove?.overrun;
    met.add(isOverrun ? 'overrun' : `wave ${wave}`);
    expect(reached(target, at), `${target} is shot at ${at}`).toBe(true);
    if (wave < 3 && !isOverrun) expect(pathLength(wayOf(unit)), `${unit} was waiting`).toBeLessThan(SLACK);
    if (!haveMet(firer.platoon, target))
      expect(hasLine(firer, firer.at, units.get(target), at), `${unit} fires`).toBe(true);
  }
  for (const { side, contact, tracks } of eventsIn(after, 'contact')) {
    const { unit } = after.identities.find((each) => each.side === side && each.contact === contact);
    for (const place of tracks.flat()) expect(reached(unit, place), `${unit} is seen at ${place}`).toBe(true);
  }
  for (const { platoon, target } of eventsIn(after, 'ruling').filter(
    ({ result, met }) => result === 'sighted' && !met,
  )) {
    const [seen, members] = [
      units.get(target),
      [...units.values()].filter((unit) => unit.platoon === platoon),
    ];
    expect(
      members.some((member) => hasLine(member, member.at, seen, seen.at)),
      `${platoon} sights ${target}`,
    ).toBe(true);
  }
}

it('lets no enemies pass through each other, no bases overlap, and nobody see or shoot where it could not', () => {
  const met = tally();
  fc.assert(
    fc.property(battles, (given) => {
      for (const [before, after] of playTurns(given)) {
        checkNobodyPassesThrough(before, after, met);
        checkNoBasesOverlap(before, after);
        checkSightingsAndShots(before, after, met);
        for (const { halt } of eventsIn(after, 'moved')) met.add(halt);
      }
    }),
    runs(120, 21),
  );
  const wanted = ['enemy', 'both halted', 'crowded', 'hit', 'overrun', 'wave 1', 'wave 2', 'wave 3'];
  expect(met.rarerThan(3, wanted)).toEqual([]);
});
