import { expect, test } from 'vitest';
import { botMove } from '../../src/index.js';
import { damaged, damages, PATIENCE, ROUNDS } from '../faults/mutations.js';
import { accepted, startServer } from '../support/server.js';
import { READY, seatPlans, undeployed } from './games.js';

test(
  'damaged commands are taken or refused, never a fault, and leave a game that reopens',
  PATIENCE,
  async () => {
    const server = await startServer({ limits: { requestsAMinuteFromSeat: 1e9, commandsFromSeat: 1e9 } });
    const game = await server.newGame({ scenario: 'village-attack', seed: 'fuzz', umpire: true });
    const counts = { taken: 0, refused: 0 };
    const faults = damages(400 * ROUNDS);
    async function fuzz(seat, command, times) {
      for (const each of faults.splice(0, times * ROUNDS)) {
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
  },
);

test('damaged requests for a game are taken or refused, and those taken reopen', PATIENCE, async () => {
  const server = await startServer({
    limits: {
      cachedGames: 1,
      newGamesAnHourFromAddress: 1e9,
      gamesInPlay: 1e9,
      requestsAMinuteFromAddress: 1e9,
    },
  });
  const request = {
    scenario: { ...undeployed(), turns: 2 },
    seed: 'fuzz',
    seats: seatPlans('recruit'),
    umpire: true,
    deadline: 600,
  };
  const made = [];
  for (const faults of damages(300 * ROUNDS)) {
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
