import { createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { apply, loadGame, saveGame, startGame, verifyDice, viewOf } from '../../src/index.js';
import { rollFromSeed } from '../../src/umpire/dice.js';
import { area, asFile, ok, refusal, scenario, single } from '../support/scenarios.js';
import { contest, DUEL, IN_PHASE, move, orders, reloaded, Table } from './table.js';

const sha256 = (text) => createHash('sha256').update(text).digest('hex');
const KEY = { turn: 1, take: 0, purpose: 'sighting', actor: 'troop', index: 0 };
const dice = (given) => ({ kind: 'dice', dice: given });

describe('a keyed roll', () => {
  // These texts are the dice scheme. If one must change, so must the scheme's number.
  test.each([
    ['test', {}, '["test",1,0,"sighting","troop",0]'],
    ['test', { turn: 12, take: 3, index: 2 }, '["test",12,3,"sighting","troop",2]'],
    ['grün "7"', { purpose: 'bog', actor: 'kübel' }, '["grün \\"7\\"",1,0,"bog","kübel",0]'],
  ])('from %s and %j is the hash of %s, modulo the die', (seed, key, text) => {
    for (const die of [6, 10, 100])
      expect(rollFromSeed(seed, { ...KEY, ...key }, die)).toBe(
        Number(BigInt(`0x${sha256(text)}`) % BigInt(die)) + 1,
      );
  });

  test.each(['turn', 'take', 'actor', 'index'])('is fair, and unrelated to the next %s', (part) => {
    const faces = Array.from({ length: 3601 }, (_, each) =>
      rollFromSeed('fair', { ...KEY, [part]: each }, 6),
    );
    const pairs = Array(36).fill(0);
    faces.slice(1).forEach((face, index) => pairs[(faces[index] - 1) * 6 + face - 1]++);
    // Chi-squared with 35 degrees of freedom passes 67 one time in a thousand.
    expect(pairs.reduce((sum, seen) => sum + ((seen - 100) * (seen - 100)) / 100, 0)).toBeLessThan(67);
  });

  test("is not shifted by the enemy's rolls", () => {
    const [few, many] = [1, 6].map((platoons) => {
      const red = Array.from({ length: platoons }, (_, index) => single(`far${index}`, 'jeep', [2900, 2900]));
      const { log } = new Table({ ...DUEL, red }).allReady().allReady().allReady().record;
      return log.flatMap(({ rolls }) => rolls.filter(({ actor }) => actor === 'troop'));
    });
    expect(few).toHaveLength(3);
    expect(many).toEqual(few);
  });
});

test('a game commits to its seed, which is 256 random bits unless chosen', () => {
  expect(new Table(DUEL).view('red')).toMatchObject({ commitment: sha256('test'), seedChosen: true });
  const [first, second] = [1, 2].map(() =>
    new Table(DUEL, { seed: undefined }).send('red', { kind: 'concede' }).view('red'),
  );
  expect(first).toMatchObject({ commitment: sha256(first.ending.seed), seedChosen: false });
  expect(first.ending.seed).toMatch(/^[0-9a-f]{64}$/);
  expect(first.ending.seed).not.toBe(second.ending.seed);
  expect(refusal(startGame(scenario(DUEL), { seed: '' }))).toMatch(/blank/);
});

describe('a die rolled by hand', () => {
  test('lasts one turn, however it is spelt, and the umpire hears of any not needed', () => {
    const table = new Table(DUEL).send('umpire', dice({ 'Sighting: troop': 3, 'bog:troop-1': 6 })).allReady();
    expect(table.record.log.at(-1).rolls).toMatchObject([{ value: 3, byHand: true }, { byHand: false }]);
    expect(table.events('umpire', 'dice-unused')).toMatchObject([{ keys: ['bog:troop-1'] }]);
    expect(
      table
        .allReady()
        .record.log.at(-1)
        .rolls.some(({ byHand }) => byHand),
    ).toBe(false);
  });

  test('can be entered during the outcomes of the turn before', () => {
    const table = IN_PHASE.outcomes().send('umpire', dice({ 'sighting:troop': 3 }));
    expect(table.allReady().allReady().record.log.at(-1).rolls[0]).toMatchObject({ value: 3, byHand: true });
  });

  test.each([
    [{ 'bog:troop-1': 7 }, /cannot be rolled on a D6/],
    [{ 'sightng:troop': 1 }, /Did you mean "sighting"/],
    [{ 'sighting: ': 1 }, /who rolls/],
    [{ 'sighting:\u0007': 1 }, /who rolls/],
    [{ 'initiative:troop': 1 }, /too late/],
  ])('is refused as %j in mid-turn', (given, message) => {
    expect(IN_PHASE.steer().refusal('umpire', dice(given))).toMatch(message);
  });
});

describe('verifyDice', () => {
  const table = new Table({ ...DUEL, terrain: [area('mud', 0, 120, 150, 200)] });
  table.send('umpire', dice({ 'sighting:zug': 7 })).allReady();
  table.send('blue', orders(move('troop', [0, 0]))).allReady();
  table.send('umpire', { kind: 'rewind', rewind: 2 }, dice({ 'bog:troop-1': 6 }));
  contest(table).allReady().allReady().send('red', { kind: 'concede' });

  test('passes an honest game, and counts what no seed can vouch for', () => {
    const { commitment } = ok(viewOf(table.game, 'blue'));
    const audit = ok(verifyDice(reloaded(table.game), ` ${commitment.toUpperCase()}\n`));
    expect(audit).toMatchObject({ seed: 'test', fromSeed: 10, byHand: 2, rewinds: 1 });
  });

  test('keeps the seed until the end, and checks the commitment that was published', () => {
    expect(refusal(verifyDice(IN_PHASE.orders().game))).toMatch(/not over/);
    expect(refusal(verifyDice(table.game, sha256('other')))).toMatch(/not the one given/);
  });

  test("checks that each side's variant is the one that the seed picks", () => {
    const variants = ['jeeps', 'more-jeeps', 'most-jeeps'].map((id) => ({
      platoons: [single(id, 'jeep', [2000, 2000])],
    }));
    const started = ok(startGame(scenario({ ...DUEL, redSide: { variants } }), { seed: 'test' }));
    const game = reloaded(ok(apply(started, 'red', { kind: 'concede' })));
    const picked = Number(BigInt(`0x${sha256('["test",0,0,"variant","red",0]')}`) % 3n) + 1;
    expect(ok(verifyDice(game)).variants).toEqual([{ side: 'red', picked, of: 3 }]);

    const fielded = variants[picked - 1].platoons[0].id;
    const swapped = JSON.parse(
      saveGame(game).replaceAll(`"${fielded}"`, `"${variants[picked % 3].platoons[0].id}"`),
    );
    swapped.draws = JSON.parse(saveGame(game)).draws;
    expect(refusal(verifyDice(ok(loadGame(asFile(swapped)))))).toContain(`picks variant ${picked} for red`);
  });

  const roll = ({ log }, byHand) => log.flatMap(({ rolls }) => rolls).find((each) => each.byHand === byHand);
  const event = ({ log }, kind) => log.flatMap(({ events }) => events).find((each) => each.kind === kind);
  const nudge = (holder, key) => (holder[key] = (holder[key] % 6) + 1);
  test.each([
    ['another seed', (saved) => (saved.dice.seed = 'other'), /does not match the commitment/],
    [
      'a seed with its own hash',
      ({ dice }) => Object.assign(dice, { seed: 'b', commitment: sha256('b') }),
      /the seed gives/,
    ],
    ['a changed roll', (saved) => nudge(roll(saved, false), 'value'), /the seed gives/],
    ['a changed hand roll', (saved) => nudge(roll(saved, true), 'value'), /the umpire entered 7/],
    ['a roll passed off as by hand', (saved) => (roll(saved, false).byHand = true), /no such die/],
    ['a roll taken out', ({ log }) => log.find(({ rolls }) => rolls.length > 0).rolls.pop(), /no such roll/],
    [
      'a rewind taken out',
      (saved) => (saved.log = saved.log.filter(({ command }) => command.kind !== 'rewind')),
      /the seed gives/,
    ],
    [
      'a sighting with another die',
      (saved) => nudge(event(saved, 'sighting-roll').roll, 'die'),
      /played with/,
    ],
    ['a bogging with another die', (saved) => nudge(event(saved, 'bog-roll'), 'die'), /played with/],
    [
      'a contest with another die',
      (saved) => nudge(event(saved, 'contest').sum.reasons[0], 'value'),
      /played with/,
    ],
  ])('catches %s', (_, tamper, message) => {
    const saved = JSON.parse(saveGame(table.game));
    tamper(saved);
    expect(refusal(verifyDice(ok(loadGame(asFile(saved)))))).toMatch(message);
  });
});
