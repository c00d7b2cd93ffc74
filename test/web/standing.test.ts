import { expect, test } from 'vitest';
import { apply, drawMap, readScenario, startGame, viewOf } from '../../src/index.js';
import { standingOf } from '../../src/web/shelf/standing.js';
import { asFile, ok, single, written } from '../support/scenarios.js';

test('a side with no name has a capital on the home page and the map, as it has in a dispatch', () => {
  const data = written({ blue: [single('troop', 'jeep', [1, 1])] });
  const game = ok(startGame(ok(readScenario(asFile(data)))));
  const view = ok(viewOf(ok(apply(game, 'red', { kind: 'concede' })), 'blue'));
  expect(data.sides[0].name).toBeUndefined();
  expect(standingOf(view).says).toBe('Blue won');
  expect(drawMap(view)).toContain('Blue map');
});
