// Changes a YAML file in place. Whatever an edit does not touch keeps its comments, order and spelling.
import { type Document, type Node, parseDocument, visit } from 'yaml';
import { isList, isRecord, lookUp, valueAt } from '../../base/collections.js';
import { cleanPastedText } from '../document.js';
import { accept, refuse, type Result } from '../../base/result.js';
import { type Splice, applySplices } from './splices.js';
import { blankHeights, standsFor } from './blanked-heights.js';
import { writeInline } from './layout.js';
import { findOrigins, listItems, type Origin } from './origins.js';
import { parseText } from './parsed.js';
import { Splicer } from './splicer.js';

/**
 * The new text is read back before it is trusted.
 * @param before - What `text` says. Parts of `after` that are these very objects are known to be untouched.
 */
export function rewriteYaml(text: string, before: unknown, after: unknown): Result<string> {
  const ids = new Set(listItems(after).map(({ item }) => item.id));
  let refusal: Result<string> | undefined;
  for (const source of new Set([text, cleanPastedText(text)])) {
    const blanked =
      valueAt(before, ['ground']) === valueAt(after, ['ground']) ? blankHeights(source) : undefined;
    const parsed = blanked && standsFor(blanked, before) ? blanked.text : source;
    const document = parseDocument(parsed, { merge: true, keepSourceTokens: true, logLevel: 'error' });
    if (document.errors.length > 0) continue;
    // An item that is moved as it is written may put an alias before its anchor.
    for (const way of ['move', 'write afresh', 'write tersely']) {
      const origins = way === 'move' ? findOrigins(before, after) : new Map<unknown, Origin>();
      const splicer = new Splicer(source, document, ids, origins, way === 'write tersely');
      if (!splicer.amend(document.contents, before, after)) continue;
      const content = applySplices(source, [...splicer.splices, ...expandAliases(document, splicer)]);
      const read = parseText(content);
      if (read.ok && isEquivalent(read.value.data, after)) return accept(content);
      if (!read.ok) refusal = read;
    }
  }
  return (
    refusal ?? refuse('this change cannot be made to the file as it is written. Make it on the YAML page.')
  );
}

/** An alias must not follow its anchor's changes, or outlive it. */
function expandAliases(document: Document, { splices, changed }: Splicer): Splice[] {
  const isCut = ({ range }: Node): boolean =>
    splices.some(({ from, to }) => range && from <= range[0] && range[0] < to);
  const spelledOut: Splice[] = [];
  visit(document, {
    Alias(_, alias) {
      const [target, [from = 0, to = 0]] = [alias.resolve(document), alias.range ?? []];
      if (target && !isCut(alias) && (changed.has(target) || isCut(target)))
        spelledOut.push({ from, to, text: writeInline(target.toJS(document, { maxAliasCount: -1 })) });
    },
  });
  return spelledOut;
}

/** A key left blank is one left out. */
function isEquivalent(a: unknown, b: unknown): boolean {
  if (isList(a) && isList(b))
    return a.length === b.length && a.every((item, at) => isEquivalent(item, b[at]));
  if (isRecord(a) && isRecord(b))
    return Object.keys({ ...a, ...b }).every((key) => isEquivalent(lookUp(a, key), lookUp(b, key)));
  return (a ?? null) === (b ?? null) || Object.is(a, b);
}
