// No one request may keep the server from its other games.
import { expect, test } from 'vitest';
import { quiet, READY } from '../server/games.js';
import { area, platoon, unit, written } from '../support/scenarios.js';
import { accepted, startServer, stillClock } from '../support/server.js';
import { times } from './oversized.js';

/** Within every limit of a file, but far more than the limit's work a turn: many fine steps are looked at over many hills. */
function endless() {
  const side = (id, x, facing) =>
    times(40, (n) => platoon(`${id}-${n}`, [unit(`${id}-${n}-1`, 'jeep', [x, 50 + 30 * n], facing)]));
  return written({
    rules: {
      extends: 'panzer-war',
      sighting: { step: 0.1, distances: { 0: 3000, 99: 3001 } },
      scale: { perMph: 100 },
    },
    terrain: times(60, (n) => area('hill', 900 + n, 0, 1100 + n, 3000, { height: 5, slope: 50 + n })),
    blue: side('blue', 700, 180),
    red: side('red', 1400, 180),
  });
}

/** That battle with only Red still to be ready, and a small one, on a server that allows two seconds. */
async function onTheBrink(request = {}) {
  const clock = stillClock();
  const server = await startServer({ clock });
  const large = await server.newGame({ scenario: endless(), ...request });
  const small = await server.newGame({ scenario: quiet() });
  for (const [id, x] of Object.entries({ blue: 700, red: 1400 })) {
    const orders = times(40, (n) => ({ platoon: `${id}-${n}`, order: 'move', path: [[x, 2990]] }));
    accepted(await large[id].send({ kind: 'orders', orders }));
  }
  accepted(await large.blue.send(READY));
  await server.close();
  return {
    clock,
    large,
    small,
    strict: await startServer({ clock, data: server.data, limits: { workSeconds: 2 } }),
  };
}

test('a deadline whose turn overruns is tried again only after an hour', async () => {
  const { clock, strict } = await onTheBrink({ deadline: 10 });
  const triesAfter = async (ms) => (clock.advance(ms), await strict.settled(), strict.warnings.length);
  expect([await triesAfter(10_000), await triesAfter(3_000_000), await triesAfter(600_000)]).toEqual([
    1, 1, 2,
  ]);
  expect(strict.warnings[0]).toContain('limit of 2 seconds');
});

test('a turn that overruns is stopped and changes nothing, and other games play on', async () => {
  const { clock, large, small, strict } = await onTheBrink();
  const red = strict.seatAt(large.id, large.red.token);
  const { text } = await red.get();
  expect(await red.send(READY)).toMatchObject({
    status: 422,
    text: expect.stringContaining('limit of 2 seconds'),
  });
  expect((await red.send(READY)).status).toBe(429);
  expect((await red.get()).text).toBe(text);
  accepted(await strict.seatAt(small.id, small.blue.token).send(READY));
  clock.advance(60_000);
  expect((await red.send(READY)).status).toBe(422);
  expect((await red.send({ kind: 'concede' })).body.status).toBe('over');
});

test('a scenario that overruns is stopped, and its sender must wait', async () => {
  const { post } = await startServer({ clock: stillClock(), limits: { workSeconds: 0.001 } });
  const scenario = JSON.stringify(
    written({ blue: [], terrain: times(9000, () => area('woods', 0, 0, 9, 9)) }),
  );
  expect(await post('/games', { scenario })).toMatchObject({
    status: 422,
    text: expect.stringContaining('Use a smaller scenario'),
  });
  expect((await post('/games', { scenario })).status).toBe(429);
});
