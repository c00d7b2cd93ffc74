import { describe, expect, it } from 'vitest';
import { readScenario } from '../../src/index.js';
import { openFiles } from '../../src/web/home/open-files.js';
import { asFile, ok, refusal, single, written } from '../support/scenarios.js';

const lane = (rules) =>
  asFile({ ...written({ blue: [single('troop', 'sherman-75', [10, 10])] }), rules }, 'lane.json');
const CLUB = asFile(
  'format: 1\nextends: panzer-war\nsighting: { modifiers: { fired: 18, behind: -6 } }',
  'club.yaml',
);
const NIGHT = asFile('format: 1\nextends: club.yaml\nsighting: { modifiers: { fired: 25 } }', 'night.yaml');

describe('opening files', () => {
  it.each([
    ['rules/club.yaml', 18],
    ['night.yaml', 25],
    [{ extends: 'night.yaml', sighting: { modifiers: { fired: 9 } } }, 9],
  ])('writes the rule sets behind %j into the scenario', (rules, fired) => {
    const { text } = ok(openFiles([NIGHT, lane(rules), CLUB]));
    const { modifiers } = ok(readScenario(asFile(text))).battlefield.rules.sighting;
    expect([modifiers.fired.value, modifiers.behind.value]).toEqual([fired, -6]);
  });

  it.each([
    [[lane('club.yaml')], /"club.yaml" cannot be read: pick it together with the scenario/],
    [[CLUB], /this is a rule set/],
    [[lane('panzer-war'), lane('panzer-war')], /one scenario or saved game at a time/],
    [[asFile('')], /empty/],
    [[asFile('{"format": 1, "dice": {"scheme": 1, "comm')], /cut off/],
  ])('says what is wrong (%#)', (files, cause) => expect(refusal(openFiles(files))).toMatch(cause));

  it('blames a faulty rule set, and not the scenario that names it', () => {
    const { problems } = openFiles([asFile('format: 1\nextends: [', 'club.yaml'), lane('club.yaml')]);
    expect(problems).toMatchObject([{ file: 'club.yaml', line: 2 }]);
  });
});
