// A finished game as something to keep: one page that needs nothing else, or plain text.
import { INK } from '../../drawing/inks.js';
import { drawMap } from '../../drawing/map.js';
import { type Content, group, type Markup } from '../../drawing/svg.js';
import { drawTerrain } from '../../drawing/terrain/layer.js';
import type { Game } from '../../game/record.js';
import { verifyDice } from '../../game/verify.js';
import { liftFog } from '../../game/views.js';
import { drawSharedDefinitions, tag, writePage } from '../../simulation/page/html.js';
import { RULE_INK, STYLE } from '../../simulation/page/style.js';
import type { UmpireView } from '../../model/view.js';
import { capitalise } from '../../base/words.js';
import { composeDispatch } from '../../report/dispatch/dispatch.js';
import type { Block } from '../../report/dispatch/model.js';
import { writeForScreen } from '../../report/dispatch/phrase.js';
import { writeFullReport } from '../../report/dispatch/text.js';
import type { SumLine } from '../../report/sums.js';
import { describeAudit } from './audit.js';
import { describeResult } from './result.js';

const TEXT_WIDTH = 100;

const MORE_STYLE = `
section + section { margin-top: 48px; }
figure { margin: 0; }
figure > svg { border: 0; }
h3 { margin-top: 18px; }
.chapters { columns: 2 360px; column-gap: 48px; }
.chapters > div { break-inside: avoid; padding-top: 1px; }
.lead, .chapters p { color: inherit; white-space: pre-line; overflow-wrap: anywhere; }
.line, summary { padding: 2px 0; }
.line { margin-left: 1.05em; }
summary { cursor: pointer; }
details > div { margin: 0 0 8px 4px; padding-left: 12px; border-left: 2px solid ${RULE_INK}; }
caption { padding-top: 6px; font-weight: bold; text-align: left; }
tbody th { width: 100%; }
.total > * { font-weight: bold; }
.note { color: ${INK.grey}; }
`;

/** From the start to `last`. */
function listTurns(game: Game, last: UmpireView): UmpireView[] {
  return Array.from({ length: last.turn + 1 }, (_, turn) => liftFog(game, turn)).flatMap((view) =>
    view.ok ? view.value : [],
  );
}

export function writeTextReport(game: Game, last: UmpireView): string {
  return listTurns(game, last)
    .map((view) => writeFullReport(view, TEXT_WIDTH))
    .join('\n\n');
}

export function writeBattleReport(game: Game, last: UmpireView): string {
  const { title, story, sides } = describeResult(last);
  const audit = verifyDice(game);
  // The terrain is most of a map, so all the maps share one drawing of it.
  const terrain = drawTerrain(last.battlefield).markup;
  const mapOf = (view: UmpireView): Markup => ({
    svg: drawMap(view).replace(terrain.svg, '<use href="#battle-terrain"/>'),
  });
  const opening = tag(
    'section',
    {},
    tag(
      'header',
      {},
      tag('h1', {}, 'Battle report'),
      tag('h2', {}, `${last.name}: ${title}`),
      tag('p', {}, story),
    ),
    tag(
      'div',
      { class: 'panels' },
      sides.map(({ name, score, losses, secrets }) =>
        tag(
          'div',
          {},
          tag('h3', {}, name),
          markUpSum('', score),
          [`Losses: ${losses}.`, ...secrets].map((each) => tag('p', {}, each)),
        ),
      ),
    ),
    tag('h3', {}, 'The dice'),
    audit.ok
      ? tag('p', {}, describeAudit(audit.value, false))
      : audit.problems.map(({ message }) => tag('p', { class: 'fault' }, message)),
    tag('p', {}, `Seed: ${last.ending?.seed ?? ''}`),
    tag('p', {}, `Commitment: ${last.commitment}`),
  );
  const turns = listTurns(game, last).map((view) => markUpTurn(view, mapOf(view)));
  const shared = drawSharedDefinitions(group({ id: 'battle-terrain' }, terrain));
  const main = tag('main', {}, opening, turns);
  return writePage('en-GB', `${last.name}: battle report`, STYLE + MORE_STYLE, shared, main);
}

function markUpTurn(view: UmpireView, map: Markup): Markup {
  const { turn, lead, account, briefing } = composeDispatch(view);
  const story = lead.paragraphs.map((sentences) =>
    tag(
      'p',
      { class: 'lead' },
      sentences.map(({ text }) => `${writeForScreen(text)}. `),
    ),
  );
  const sections = [...(turn === 0 ? briefing : []), ...account].map(({ heading, blocks }) =>
    tag('div', {}, tag('h3', {}, heading), blocks.map(markUpBlock)),
  );
  const heading = tag('h2', {}, turn === 0 ? 'Before the battle' : `Turn ${turn}`);
  return tag(
    'section',
    {},
    heading,
    story,
    tag('figure', {}, map),
    tag('div', { class: 'chapters' }, sections),
  );
}

function markUpSum(title: string, lines: readonly SumLine[]): Markup {
  const rows = lines.map(({ label, value, origin, isTotal }) =>
    tag(
      'tr',
      { class: isTotal ? 'total' : undefined },
      tag('th', {}, capitalise(label)),
      tag('td', { class: origin && 'note' }, origin),
      tag('td', {}, value),
    ),
  );
  return tag('table', {}, title !== '' && tag('caption', {}, title), tag('tbody', {}, rows));
}

function markUpBlock(block: Block): Content {
  if (block.kind === 'paragraph') return tag('p', {}, writeForScreen(block.text));
  if (block.kind === 'sum') return markUpSum(block.title, block.lines);
  const { text, note, details = [] } = block;
  const line = [writeForScreen(text), note && tag('span', { class: 'note' }, ` · ${writeForScreen(note)}`)];
  if (details.length === 0) return tag('div', { class: 'line' }, line);
  return tag('details', {}, tag('summary', {}, line), tag('div', {}, details.map(markUpBlock)));
}
