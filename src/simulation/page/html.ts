// HTML by way of the maps' writer, which escapes every bare string.
import { type Attributes, type Content, element, type Markup } from '../../drawing/svg.js';
import type { Rows } from '../tables.js';

const POLICY = "default-src 'none'; style-src 'unsafe-inline'";

/** HTML has no self-closing tags, so one that is empty is given a space. */
export function tag(name: string, attributes: Attributes, ...content: Content[]): Markup {
  const written = element(name, attributes, content);
  return written.svg.endsWith(`</${name}>`) ? written : element(name, attributes, ' ');
}

/** A table with no rows is left out, heading and all. */
export function panel(heading: string, [heads = [], ...rows]: Rows, look = ''): Content {
  const row = ([first, ...cells]: readonly string[]): Markup =>
    tag(
      'tr',
      {},
      tag('th', { scope: 'row' }, first),
      cells.map((cell) => tag('td', {}, cell)),
    );
  const head = heads.map((each) => tag('th', { scope: 'col' }, each));
  return (
    rows.length > 0 &&
    tag(
      'div',
      { class: `panel ${look}`.trim() },
      tag('h3', {}, heading),
      tag('table', {}, tag('thead', {}, tag('tr', {}, head)), tag('tbody', {}, rows.map(row))),
    )
  );
}

/** A page with no scripts and nothing to fetch. */
export function writePage(lang: string, title: string, style: string, ...body: Content[]): string {
  const head = tag(
    'head',
    {},
    element('meta', { charset: 'utf-8' }),
    element('meta', { name: 'viewport', content: 'width=device-width, initial-scale=1' }),
    element('meta', { 'http-equiv': 'Content-Security-Policy', content: POLICY }),
    tag('title', {}, title),
    tag('style', {}, { svg: style }),
  );
  return `<!doctype html>\n${tag('html', { lang }, head, tag('body', {}, body)).svg}\n`;
}

/** Definitions for the page's pictures. Hiding them with `display` would switch their patterns off. */
export function drawSharedDefinitions(...content: Content[]): Markup {
  return element(
    'svg',
    { class: 'shared', width: 0, height: 0, 'aria-hidden': 'true' },
    element('defs', {}, content),
  );
}
