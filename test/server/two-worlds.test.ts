// The two worlds of test/secrecy, played over HTTP and WebSockets, comparing every byte that Blue is sent.
import fc from 'fast-check';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { recordOf } from '../../src/game/record.js';
import { apply } from '../../src/index.js';
import { seatIn, updateSeat } from '../../src/server/summary.js';
import * as hosting from '../../src/server/workers/hosted-game.js';
import * as seating from '../../src/server/workers/seats.js';
import { playthrough } from '../secrecy/playthrough.js';
import { worldPairs } from '../secrecy/worlds.js';
import { area, single } from '../support/scenarios.js';
import { accepted, startServer, stillClock } from '../support/server.js';
import { quiet, READY, seatPlans } from './games.js';

afterEach(() => vi.restoreAllMocks());

const wire = ({ status, rawHeaders, text }) => [status, ...rawHeaders, text].join('\n');

/** All that Blue's seats receive, as [what, bytes], and each view that they were shown on the way. */
async function received(drawn) {
  // Between two people the server offers steering only where the platoons see each other, deadline or not.
  const world = { ...drawn, options: { ...drawn.options, mutualSteering: true } };
  const clock = stillClock();
  let secrets = 0;
  const server = await startServer({ clock, newId: () => 'game', newSecret: () => `secret-${++secrets}` });
  const { seed, seats, mutualSteering } = drawn.options;
  const deadline = mutualSteering ? 3600 : undefined;
  const game = await server.newGame({ scenario: world.scenario, seed, seats, deadline, umpire: true }, [
    'red',
    'umpire',
  ]);
  const given = [];
  const glimpsed = new Map();
  const blues = [];
  for (const [seat, code] of Object.entries(game.codes).filter(([seat]) => seat.startsWith('blue'))) {
    const taken = await server.post('/games/game/seats', { code });
    game[seat] = server.seatAt('game', taken.body.token);
    const { heard, rawHeaders } = await game[seat].listen();
    blues.push({ ...game[seat], heard });
    // The accept header is a hash of the client's own random key.
    given.push(
      ['seat', wire(taken)],
      ['upgrade', rawHeaders.toSpliced(rawHeaders.indexOf('Sec-WebSocket-Accept'), 2).join()],
    );
  }
  const isBlueAsked = async () =>
    (await Promise.all(blues.map(({ view }) => view()))).some(({ asked }) => asked);

  let sent = 0;
  let steps = 0;
  for (const { game: truth, seat, view, past, mistakes } of playthrough(world)) {
    if (view.ending) break;
    const { log } = recordOf(truth);
    const retries = [];
    const later = clock.now() + 20;
    clock.advance(10);
    for (; sent < log.length; sent++) {
      const { seat: sender, command } = log[sent];
      // Red takes its time whenever Blue has a clock running, so that one restarted by Red would show.
      if (sender === 'red' && (await isBlueAsked())) clock.advance(later - clock.now());
      const send = () =>
        game[sender].send({
          key: `step-${steps}-${sender === 'red' ? sent : 0}-${command.kind}`,
          ...command,
        });
      const answer = await send();
      accepted(answer);
      if (!sender.startsWith('blue')) continue;
      retries.push(send);
      // "Ready" is answered before Red has finished, with "waiting" or with the next turn, as a view would be.
      if (command.kind === 'ready') glimpsed.set(`${sender} ${answer.body.hosting.revision}`, wire(answer));
      else given.push(['answer', wire(answer)]);
    }
    clock.advance(later - clock.now());
    for (const retry of retries) given.push(['retry', wire(await retry())]);
    for (const blue of blues)
      given.push(['view', wire(await blue.get())], ['notices', (await blue.heard()).join()]);
    const mistake = mistakes[steps++ % mistakes.length];
    if (!apply(truth, seat, mistake).ok) given.push(['refusal', wire(await game[seat].send(mistake))]);
    const headers = { prefer: 'battlefield=hash' };
    const { token } = game[seat];
    given.push(['hashed', wire(await server.fetchPath('GET', '/api/v1/games/game', { token, headers }))]);
    const asides = [`?turn=${past.turn}`, `?turn=${view.turn + 1}`, '/record'];
    given.push(['aside', wire(await game[seat].get(asides[steps % asides.length]))]);
  }
  given.push(['battlefield', wire(await game.blue.get('/battlefield'))]);
  given.push(['transfer', wire(await game.blue.post('/transfers'))]);
  for (const [path, body] of [
    ['/recoveries', {}],
    ['/pin', { pin: '1234' }],
    ['/invitations', { codes: [game.codes.red] }],
    ['/reissues', { seat: 'red' }],
  ])
    given.push([path, wire(await game.blue.post(path, body))]);
  given.push(['/seats', wire(await game.blue.get('/seats'))]);
  const { code } = accepted(await game.umpire.post('/reissues', { seat: 'red' }));
  accepted(await server.post('/games/game/seats', { code }));
  for (const blue of blues) given.push(['reissue', wire(await blue.get()) + (await blue.heard()).join()]);
  await server.close();
  return { given, glimpsed };
}

/** The kinds of output that differ between the worlds of any pair. */
async function leaksIn(pairs) {
  const leaks = new Set();
  let readies = 0;
  for (const worlds of pairs) {
    const [first, second] = [await received(worlds[0]), await received(worlds[1])];
    if (first.given.length !== second.given.length) leaks.add('the number of outputs');
    for (const [index, [what, bytes]] of first.given.entries())
      if (bytes !== second.given[index]?.[1]) leaks.add(what);
    const inBoth = [...first.glimpsed.keys()].filter((key) => second.glimpsed.has(key));
    if (inBoth.some((key) => first.glimpsed.get(key) !== second.glimpsed.get(key))) leaks.add('ready');
    readies += inBoth.length;
  }
  return { leaks: [...leaks], readies };
}

const drawn = (numRuns, options) => fc.sample(worldPairs(options), { seed: 1944, numRuns });
const withDeadline = { game: { mutualSteering: true } };

/** From the umpire's record, and not from anything that Blue is given. */
function redsPauses(world) {
  const { log } = recordOf([...playthrough(world)].at(-1).game);
  return log.filter(({ seat, command }) => seat === 'red' && command.kind === 'steer').length;
}

test('Blue is sent the same bytes, though an unseen Red wins the initiative more often in one world', async () => {
  const pairs = [];
  for (const worlds of drawn(40))
    if (pairs.length < 3 && redsPauses(worlds[0]) !== redsPauses(worlds[1])) pairs.push(worlds);
  expect(pairs).toHaveLength(3);
  const { leaks, readies } = await leaksIn(pairs);
  expect(leaks).toEqual([]);
  expect(readies).toBeGreaterThan(0);
});

test.each([
  ['with a deadline', withDeadline],
  ['under fire', { combat: true }],
])('and %s', async (_, options) => {
  expect((await leaksIn(drawn(2, options))).leaks).toEqual([]);
});

const { presentView } = seating;
const { playCommand } = hosting;

test.each([
  [
    'a revision that counts every command',
    'notices',
    () =>
      vi
        .spyOn(seating, 'presentView')
        .mockImplementation((game, seat) => ({ ...presentView(game, seat), at: recordOf(game).log.length })),
  ],
  [
    'a revision that shows who was ready last',
    'notices',
    () => vi.spyOn(seating, 'skippedWait').mockReturnValue(undefined),
  ],
  [
    "a clock that Red's commands restart",
    'view',
    () =>
      vi.spyOn(hosting, 'playCommand').mockImplementation((hosted, seat, command, now) => {
        const isRestarted = seat === 'red' && seatIn(hosted, 'blue').due !== null;
        return playCommand(
          isRestarted ? updateSeat(hosted, 'blue', { due: now + 3_600_000 }) : hosted,
          seat,
          command,
          now,
        );
      }),
  ],
])('a planted leak is found: %s', async (_, output, plant) => {
  plant();
  expect((await leaksIn(drawn(1, withDeadline))).leaks).toContain(output);
});

describe('with the bot', () => {
  const drive = (platoon, to) => ({ kind: 'orders', orders: [{ platoon, order: 'move', path: [to] }] });

  /** Red's tank wins every contest unseen, and sees Blue unless it is behind the wood. Red is always the slower. */
  async function sentToBlue({ isWatching = true, bot = undefined, isHandedOver = false }) {
    const y = isWatching ? 100 : 500;
    const scenario = quiet({
      rules: { extends: 'panzer-war', sighting: { named: { camouflaged: -100 } } },
      terrain: [area('woods', 0, 300, 900, 400)],
      red: [single('distant', 'tiger-1', [300, y], 270, { initiative: 12 })].map((platoon) => ({
        ...platoon,
        units: platoon.units.map((unit) => ({ ...unit, modifiers: ['camouflaged'] })),
      })),
    });
    const redsMove = (turn) => [drive('distant', [340 + 40 * turn, y]), READY];
    const waits = [0, 1].map(() => {
      let end;
      return { over: new Promise((resolve) => (end = resolve)), end };
    });
    let secrets = 0;
    const server = await startServer({
      clock: stillClock(),
      newId: () => 'game',
      newSecret: () => `secret-${++secrets}`,
      think: async ({ view }) => {
        const { turn } = JSON.parse(view);
        await waits[turn]?.over;
        return redsMove(turn);
      },
    });
    const { blue, red } = await server.newGame({ scenario, seats: seatPlans(bot), seed: 'watch' });
    const { heard } = await blue.listen();
    if (isHandedOver) accepted(await red.post('/bot', { level: 'elite' }));
    const given = [];
    const digests = vi.spyOn(seating, 'presentView');
    for (const [turn, wait] of waits.entries()) {
      for (const command of [drive('able', [130 + 30 * turn, 100]), READY])
        given.push(await blue.send(command));
      wait.end();
      for (const command of bot || isHandedOver ? [] : redsMove(turn)) accepted(await red.send(command));
      await vi.waitFor(async () => expect((await blue.view()).turn).toBe(turn + 1), { timeout: 60_000 });
      given.push(await blue.get());
    }
    await server.settled();
    const sent = { bytes: [...given.map(wire), (await heard()).join()], digests: digests.mock.calls.length };
    digests.mockRestore();
    await blue.send({ kind: 'concede' });
    const { log } = accepted(await blue.get('/record'));
    await server.close();
    const offers = log.flatMap(({ events }) => events).filter(({ kind }) => kind === 'won-initiative');
    return { sent, offers: offers.length, isAlone: given.map(({ body }) => body.hosting.isAloneWithBots) };
  }

  test('Blue is sent the same bytes, after as many views are worked out, whether or not it steers unseen', async () => {
    const watched = await sentToBlue({ bot: 'elite' });
    const unwatched = await sentToBlue({ bot: 'elite', isWatching: false });
    expect([watched.offers, unwatched.offers]).toEqual([1, 0]);
    expect(watched.isAlone).toContain(true);
    expect(watched.sent.digests).toBeGreaterThan(0);
    expect(watched.sent).toEqual(unwatched.sent);
  });

  test('and whether or not a person has handed it the seat', async () => {
    const [person, handed] = [await sentToBlue({}), await sentToBlue({ isHandedOver: true })];
    expect(handed.sent.bytes).toEqual(person.sent.bytes);
  });
});
