import { describe, expect, it } from 'vitest';
import { fogLifted } from '../../src/game/views.js';
import { viewOf } from '../../src/index.js';
import { EVENT_PERCEPTION } from '../../src/model/events.js';
import { dispatchOf } from '../../src/web/dispatch/chapters.js';
import { battleReport, textReport } from '../../src/web/review/reports.js';
import { resultOf } from '../../src/web/review/result.js';
import { play } from '../support/play.js';
import { ok, refusal, single } from '../support/scenarios.js';
import { battle } from './battles.js';

const HOSTILE = '<img src=x onerror=alert(1)> $& Ridge';
const { game, pairs } = battle('desert-ridge', 7, (text) =>
  text.replace(/^name: .*/m, () => `name: "${HOSTILE}"`),
);
const views = pairs.map(([, after]) => after);
const everything = (detail) => [detail, ...(detail.items ?? detail.details ?? []).flatMap(everything)];
const partsOf = (view) => dispatchOf(view).chapters.flatMap(everything);
const wordsOf = (view) =>
  partsOf(view)
    .flatMap((part) =>
      typeof part === 'string'
        ? part
        : [part.text, part.note, part.title, ...(part.lines ?? []).map(({ label }) => label)],
    )
    .filter(Boolean)
    .join('\n');

describe('the dispatch', () => {
  const [{ game: skirmish, view }] = play(
    {
      blue: [single('tank', 'sherman-75', [500, 500])],
      red: [single('enemy', 'sherman-75', [900, 500], 270)],
    },
    [{ orders: [{ platoon: 'enemy', order: 'rush', path: [[800, 500]] }], dice: { 'sighting:tank': 5 } }],
  );

  it('leads with a new contact, and opens it into a sum with every origin', () => {
    const [brief, sighting] = dispatchOf(view('blue')).chapters;
    expect(brief.items).toMatchObject([{ text: 'Newly sighted', places: [[800, 500]] }]);
    const lines = sighting.items[0].details[0].lines.map(({ label, value, origin }) => [
      label,
      value,
      origin,
    ]);
    expect(lines.slice(0, 2)).toEqual([
      ['Stationary unbuttoned', '40', 'PW'],
      ['Moving', '+15', 'PW'],
    ]);
    expect(lines.at(-1)).toEqual(['Range: sighted', '400 mm', undefined]);
  });

  it('opens with the briefing and the cautions, and tucks the commitment away', () => {
    const [start] = pairs.find(([before]) => before.role === 'side');
    const { chapters } = dispatchOf(start);
    expect(chapters[0]).toEqual({ heading: 'Briefing', items: [start.briefing] });
    expect(wordsOf(start)).toMatch(/seed was chosen[^]*There is an umpire/);
    expect(chapters.at(-1).items.at(-1).details).toContain(start.commitment);
  });

  it('gives no coordinates, bracketed origins or gaps', () => {
    for (const each of views) expect(wordsOf(each)).not.toMatch(/\[|undefined|NaN|\bnull\b/);
  });

  const [side, unit, platoon, at] = ['blue', 'tank-1', 'tank', [500, 500]];
  const model = { label: 'Sherman A', side, type: 'sherman-75', at, facing: 0, wreck: false };
  const needs = { value: 5, origin: 'house' };
  const RARE = {
    'bog-roll': { unit, die: 6, needs, wasBogged: false, bogged: true },
    recovery: { unit, die: 6, needs, recovered: true },
    'path-dropped': { platoon },
    'order-lapsed': { platoon, reason: '[500, 500] is in the river.' },
    outcome: { unit, result: 'pinned', isContact: false },
    smoke: { at, radius: 50, turns: 2 },
    shellfire: { at },
    left: { unit, fled: true },
    'umpire-acted': { action: 'force' },
    corrected: { unit, fields: ['at'] },
    'dice-unused': { keys: ['bog:tank-1'] },
    'table-changed': { changes: [{ kind: 'put-down', model, from: null, early: false }] },
    'model-adjusted': { by: side, model, from: at },
    'public-dice': { rolls: [{ text: 'Sherman A fires: D100', value: 7, byHand: true }] },
  };
  const alone = (kind) => ({ ...ok(viewOf(skirmish, 'blue')), events: [{ kind, side, ...RARE[kind] }] });

  it.each(Object.keys(EVENT_PERCEPTION))('tells of %s', (kind) => {
    const isTold = (each) =>
      wordsOf(each) !== wordsOf({ ...each, events: each.events.filter((event) => event.kind !== kind) });
    expect((RARE[kind] ? [alone(kind)] : views).some(isTold)).toBe(true);
  });

  it('names a square in the reason for a lapsed order', () => {
    expect(wordsOf(alone('order-lapsed'))).toMatch(/^C3 is in the river\.$/m);
  });

  it('keeps the fog on a game that is not over', () => {
    expect(refusal(fogLifted(skirmish))).toMatch(/not over/);
  });
});

describe('the review', () => {
  const last = ok(fogLifted(game));

  it('itemises each score to its total, and tells each side its own result', () => {
    const { sides } = resultOf(last);
    for (const { score, total } of sides)
      expect(score.slice(0, -1).reduce((sum, { value }) => sum + Number(value), 0)).toBeCloseTo(total);
    expect(sides.map(({ total }) => total)).toEqual(last.ending.scores.map(({ total }) => total));
    for (const { id } of sides)
      expect(resultOf(last, id).title).toBe(id === last.ending.winner ? 'Victory' : 'Defeat');
    expect(resultOf({ ...last, ending: { ...last.ending, winner: null } }, 'british').title).toBe('Draw');
  });

  it("saves a page with a map for each turn, one drawing of the terrain, and users' text as text", () => {
    const page = battleReport(game, last);
    expect(page.match(/<use href="#battle-terrain"/g)).toHaveLength(8);
    expect(page).toContain('&lt;img src=x onerror=alert(1)&gt; $&amp; Ridge');
    expect(page).not.toMatch(/<img|<script|<link/);
    expect(textReport(game, last).match(/umpire's report/g)).toHaveLength(8);
  });
});

it('names the firer that is in sight, and the part whose men are hit', () => {
  const view = views.find(({ role, contacts }) => role === 'side' && contacts.length > 0);
  const [{ side }, [{ id: unit }], [contact]] = [view, view.units, view.contacts];
  const shot = (from, location) => ({
    ...{ kind: 'under-fire', side, unit, from, bearing: 90, hit: true },
    struck: { location, face: 'front', penetrated: true },
  });
  const harm = (cause) => ({
    ...{ kind: 'harmed', side, unit, cause, casualties: 0, pinned: false, knockedOut: false },
    damage: { die: 9, result: { value: 'section-crew', origin: 'PG' } },
  });
  const told = (...events) => wordsOf({ ...view, events });
  expect(told(shot(contact.id, 'turret'), harm('fire'), shot(null, 'hull'), harm('fire'))).toContain(
    `2 shots from ${contact.id} (${view.types[contact.type].name}) and an unseen enemy, 2 hits: ` +
      'the men in the turret are hit, the men in the hull are hit',
  );
  expect(told(shot(null, 'turret'), harm('shelling'))).toContain(
    '1 shot, 1 hit, shelled: the men in the hull are hit',
  );
});
