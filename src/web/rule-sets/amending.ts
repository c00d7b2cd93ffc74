// Changes one figure in a rule set's text, and leaves the rest, comments and all, as it was.
import { type Document, isAlias, isMap, isScalar, type Pair, parseDocument, stringify, YAMLMap } from 'yaml';
import { parseFile } from '../../formats/document.js';
import { decode } from '../../formats/encoding.js';
import { foldCase } from '../../model/fields.js';

export function createRuleSet(name: string, preset: string): string {
  return stringify({ format: 1, name, extends: preset });
}

export function setName(text: string, name: string): string {
  return editYaml(text, (document) => put(document, ['name'], name));
}

/** A unit type keeps its origins apart from its figures. */
function originPath(path: readonly string[]): string[] | undefined {
  return path[0] === 'types' ? [...path.slice(0, -1), 'origins', ...path.slice(-1)] : undefined;
}

export function setFigure(
  text: string,
  path: readonly string[],
  value: unknown,
  origin: 'book' | 'house' = 'book',
): string {
  const apart = originPath(path);
  return editYaml(text, (document) => {
    put(document, path, apart ? value : document.createNode({ value, origin }, { flow: true }));
    if (apart) put(document, apart, origin);
  });
}

export function removeFigure(text: string, path: readonly string[]): string {
  return editYaml(text, (document) => {
    for (const each of [path, originPath(path) ?? []]) remove(document.contents, each);
  });
}

function editYaml(text: string, edit: (document: Document) => void): string {
  let document: Document = parseDocument(decode(text), { merge: true });
  // Through an alias, one change would alter two figures, so such a file is spelt out first.
  if (document.errors.length > 0 || hasAliases(document.contents)) {
    const file = parseFile({ name: '', content: text });
    document = parseDocument(stringify(file.ok ? file.value.data : {}, { aliasDuplicateObjects: false }));
  }
  edit(document);
  return document.toString({ lineWidth: 110 });
}

function hasAliases(node: unknown): boolean {
  return isAlias(node) || (isMap(node) && node.items.some(({ value }) => hasAliases(value)));
}

function findPair(map: YAMLMap, key: string): Pair | undefined {
  return map.items.find(
    (pair) => foldCase(String(isScalar(pair.key) ? pair.key.value : pair.key)) === foldCase(key),
  );
}

function put(document: Document, path: readonly string[], value: unknown): void {
  let map = document.contents;
  for (const [depth, key] of path.entries()) {
    if (!isMap(map)) return;
    const pair = findPair(map, key) ?? document.createPair(/^-?\d+$/.test(key) ? Number(key) : key, null);
    if (!map.items.includes(pair)) map.items.push(pair);
    if (depth === path.length - 1) pair.value = value;
    else if (isMap(pair.value)) map = pair.value;
    else pair.value = map = new YAMLMap();
  }
}

/** A group that is left with no figures goes too. */
function remove(node: unknown, [key, ...rest]: readonly string[]): void {
  const pair = isMap(node) && key !== undefined ? findPair(node, key) : undefined;
  if (!isMap(node) || !pair) return;
  remove(pair.value, rest);
  const inner = pair.value;
  const isEmpty = isMap(inner) && inner.items.every((each) => each === findPair(inner, 'origin'));
  if (rest.length === 0 || isEmpty) node.items = node.items.filter((each) => each !== pair);
}
