import fc from 'fast-check';
import { expect, test } from 'vitest';
import { botMove } from '../../src/index.js';
import { accepted, startServer } from '../support/server.js';
import { READY, seatPlans, undeployed } from './games.js';

const ODD = [
  null,
  true,
  -1,
  0,
  0.5,
  1e308,
  '',
  ' ',
  '\0',
  '\ud800',
  'constructor',
  'c1',
  'able',
  "'; --",
  '9 ft',
  [],
  {},
  [[]],
];

const damage = fc.record({
  place: fc.nat(),
  way: fc.constantFrom('replace', 'replace', 'replace', 'remove', 'repeat', 'rename'),
  value: fc.oneof(
    { weight: 3, arbitrary: fc.constantFrom(...ODD) },
    fc.integer({ min: 0, max: 900 }),
    fc.jsonValue({ maxDepth: 2 }),
  ),
});
const damages = (numRuns) =>
  fc.sample(fc.noBias(fc.array(damage, { minLength: 1, maxLength: 2 })), { seed: 1944, numRuns });

const placesIn = (data) =>
  typeof data === 'object' && data
    ? Object.keys(data).flatMap((key) => [[data, key], ...placesIn(data[key])])
    : [];

function damaged(original, faults) {
  const copy = JSON.parse(JSON.stringify(original));
  for (const { place, way, value } of faults) {
    const places = placesIn(copy);
    const [holder, key] = places[place % places.length] ?? [{}, ''];
    if (way === 'replace') holder[key] = structuredClone(value);
    else if (way === 'remove') delete holder[key];
    else if (Array.isArray(holder)) holder.push(structuredClone(holder[key]));
    else holder[JSON.stringify(value).replaceAll('"', '')] = structuredClone(holder[key]);
  }
  return copy;
}

test('damaged commands are taken or refused, never a fault, and leave a game that reopens', async () => {
  const server = await startServer({ limits: { requestsAMinuteFromSeat: 10_000 } });
  const game = await server.newGame({ scenario: 'village-attack', seed: 'fuzz', umpire: true });
  const counts = { taken: 0, refused: 0 };
  const faults = damages(900);
  async function fuzz(seat, command, times) {
    for (const each of faults.splice(0, times)) {
      const sent = damaged(
        { key: `fuzz-${faults.length}-${counts.taken + counts.refused}`, ...command },
        each,
      );
      const before = (await seat.get()).text;
      const { status, body } = await seat.post('/commands', sent);
      expect([200, 400, 409, 422], JSON.stringify(sent)).toContain(status);
      counts[status === 200 ? 'taken' : 'refused']++;
      if (status !== 200)
        expect([body.message, (await seat.get()).text]).toEqual([expect.any(String), before]);
    }
  }

  for (let round = 0; round < 3; round++) {
    for (const seat of [game.british, game.german]) {
      const view = await seat.view();
      if (!view.asked) continue;
      const [command] = botMove(view, { level: 'recruit' }).commands;
      await fuzz(seat, { turn: view.turn, ...command }, 40);
      await seat.send(command);
      accepted(await seat.send(READY));
    }
    const { id: unit } = (await game.umpire.view()).forces[0].units[0];
    await fuzz(
      game.umpire,
      { kind: 'correct', correct: [{ unit, at: [300, 300], facing: 90, bogged: false }] },
      25,
    );
    await fuzz(game.umpire, { kind: 'dice', dice: { 'sighting:cromwells': 3 } }, 10);
  }
  expect(Math.min(counts.taken, counts.refused)).toBeGreaterThan(20);
  expect(server.warnings).toEqual([]);

  const { text } = await game.umpire.get();
  await server.close();
  expect(
    (await (await startServer({ data: server.data })).seatAt(game.id, game.umpire.token).get()).text,
  ).toBe(text);
});

test('damaged requests for a game are taken or refused, and those taken reopen', async () => {
  const server = await startServer({ limits: { cachedGames: 1 } });
  const request = {
    scenario: { ...undeployed(), turns: 2 },
    seed: 'fuzz',
    seats: seatPlans('recruit'),
    umpire: true,
    deadline: 600,
  };
  const made = [];
  for (const faults of damages(300)) {
    const sent = damaged(request, faults);
    const { status, body } = await server.post('/games', sent);
    expect([201, 400, 422], JSON.stringify(sent)).toContain(status);
    if (status === 201) made.push(body);
  }
  expect(made.length).toBeGreaterThan(10);
  for (const { id, invitations } of made)
    accepted(await server.post(`/games/${id}/seats`, { code: invitations[0].code }));
  await server.settled();
  expect(server.warnings).toEqual([]);
});
