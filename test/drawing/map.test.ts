import { describe, expect, it } from 'vitest';
import { element } from '../../src/drawing/svg.js';
import { afterTurn, gameOn, layer, mapOf, tank, valuesOf } from './tables.js';

const outline = [
  [300, 300],
  [600, 320],
  [560, 600],
  [280, 560],
];
const terrain = [
  { kind: 'woods', name: 'Long Wood', outline },
  { kind: 'hill', outline, height: 10, slope: 60 },
  { kind: 'buildings', outline: outline.map(([x, y]) => [x + 400, y]) },
];

describe('the sheet', () => {
  it('escapes names', () => {
    const name = '<script>&"</text>';
    const svg = mapOf(
      gameOn({ name, terrain: [{ kind: 'woods', name, outline }], blue: [tank(name, [100, 100])] }),
    );
    expect(svg).not.toMatch(/<script|&(?!amp;|lt;|gt;|quot;)/i);
    for (const part of ['names', 'units'])
      expect(layer(svg, part)).toContain('&lt;script&gt;&amp;&quot;&lt;/text&gt;');
  });

  it('replaces characters that XML forbids', () => {
    expect(element('text', { id: 'a\u0000' }, 'b\u001b').svg).toBe('<text id="a\ufffd">b\ufffd</text>');
  });

  it('needs no styles, scripts or other files', () => {
    const svg = mapOf(afterTurn(gameOn({ terrain })), 'blue');
    expect(svg).not.toMatch(/ style=|<style|<script|<image|href="[^#]|url\([^#]/);
    const ids = valuesOf(svg, 'id');
    expect(new Set(ids).size).toBe(ids.length);
    for (const [, id] of svg.matchAll(/(?:href="|url\()#([\w-]+)/g)) expect(ids).toContain(id);
  });

  it('is the same every time', () => {
    expect(mapOf(afterTurn(gameOn({ terrain })))).toBe(mapOf(afterTurn(gameOn({ terrain }))));
  });

  it('says whose it is and when', () => {
    expect(mapOf(gameOn({}))).toContain('<title>Test table: Umpire’s map. Before turn 1.</title>');
    expect(mapOf(afterTurn(gameOn({ turns: 5 })), 'red')).toContain('Red map. After turn 1 of 5.</title>');
  });

  it.each([
    ['panzer-war', 600, 400, 50],
    ['panzer-war', 3000, 3000, 200],
    ['panzergranate', 72, 48, 6],
    ['panzergranate-cm', 180, 120, 10],
  ])('numbers the grid of a %s table %d wide in line with its units', (rules, width, depth, step) => {
    const svg = mapOf(gameOn({ rules, table: { width, depth }, blue: [tank('able', [step, step])] }));
    const numberAt = new RegExp(`<text x="([\\d.]+)" y="-[\\d.]+">${step}<`).exec(layer(svg, 'border'));
    const unitAt = /data-unit="able"[^>]*translate\(([\d.]+) /.exec(svg);
    expect(Number(numberAt?.[1])).toBeCloseTo(Number(unitAt?.[1]), 0);
    expect(layer(svg, 'border')).toContain(`>${width}<`);
  });
});
