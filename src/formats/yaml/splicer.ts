// The smallest changes to a file's text that turn one version of its data into another.
import { type Document, isAlias, isMap, isNode, isScalar, isSeq, type YAMLMap, type YAMLSeq } from 'yaml';
import { isList, isRecord, isSame, lookUp } from '../../base/collections.js';
import { applySplices, type Splice } from './splices.js';
import { align } from './align.js';
import { locateItems, type ItemSpan, findCommentStart, findLineEnd, findLineStart } from './items.js';
import { writeAfterDash, writeAfterKey, writeInline, newLine, type Reuse } from './layout.js';
import type { Origin } from './origins.js';

/** An entry of the changed list or map: one that was there, or a new one. */
interface Wanted {
  readonly entry?: ItemSpan | undefined;
  readonly key?: string | undefined;
  readonly before?: unknown;
  readonly after: unknown;
}

export class Splicer {
  splices: Splice[] = [];
  /** The nodes that no longer say what they did. */
  readonly changed = new Set<unknown>();
  /** The items that are in both versions, as they were and as they are. */
  private readonly known: ReadonlySet<unknown>;

  /**
   * @param ids - Those that the new version has.
   * @param origins - The items that take their text with them if they move.
   * @param isTerse - Keeps each new value on one line, which suits any surroundings.
   */
  constructor(
    private readonly text: string,
    private readonly document: Document,
    private readonly ids: ReadonlySet<unknown>,
    private readonly origins: ReadonlyMap<unknown, Origin>,
    private readonly isTerse: boolean,
  ) {
    this.known = new Set([...origins].flatMap(([now, { item }]) => [now, item]));
  }

  /** False if nothing of the node can be kept, so that it must be written afresh. */
  amend(node: unknown, before: unknown, after: unknown): boolean {
    if (before === after || isSame(before, after)) return true;
    this.changed.add(node);
    if (isMap(node) && isRecord(before) && isRecord(after)) {
      const entries = locateItems(this.text, node);
      return (
        !entries.some((entry) => this.mergesLostItem(entry)) &&
        this.amendEntries(node, entries, wantedPairs(entries, before, after))
      );
    }
    if (!isSeq(node) || !isList(before) || !isList(after)) return false;
    const entries = locateItems(this.text, node);
    const isKnown = (item: unknown): boolean => this.known.has(item);
    const wanted = align(before, after, isKnown).map((place = -1, index) => ({
      entry: entries[place],
      before: before[place],
      after: after[index],
    }));
    return this.amendEntries(node, entries, wanted, new Set(entries.filter((_, at) => isKnown(before[at]))));
  }

  /** Left in, such a merge would be spelt out, with the id and all of an item that has gone. */
  private mergesLostItem({ key, node }: ItemSpan): boolean {
    const base = key === '<<' && isAlias(node) ? node.resolve(this.document) : undefined;
    const id = isMap(base) ? base.get('id') : undefined;
    return id !== undefined && !this.ids.has(id);
  }

  private amendEntries(
    node: YAMLMap | YAMLSeq,
    entries: readonly ItemSpan[],
    wanted: readonly Wanted[],
    keepingComments?: ReadonlySet<ItemSpan>,
  ): boolean {
    const { text } = this;
    const startOf = (entry: ItemSpan): number =>
      keepingComments?.has(entry) && !node.flow ? findCommentStart(text, entry.from) : entry.from;
    const [first] = entries;
    const firstKept = wanted.find(({ entry }) => entry)?.entry;
    if (!first || wanted.length === 0 || (!firstKept && node.flow)) return false;
    const indent = first.from - findLineStart(text, first.from);
    const gap = node.flow ? ', ' : newLine(indent);
    const fresh = ({ key, after }: Wanted): string => {
      const head = key === undefined ? (node.flow ? '' : '-') : `${writeInline(key)}:`;
      const moved = head === '-' ? this.reuse(after, indent) : undefined;
      return moved ?? head + this.valueText(node, key, after, indent);
    };
    const kept = new Set(wanted.map(({ entry }) => entry));
    // Where none is kept, the first gives its place to the new ones, so that comments round it stay.
    const opening = firstKept ?? first;
    const leading = wanted
      .slice(0, firstKept ? wanted.findIndex(({ entry }) => entry) : undefined)
      .map(fresh);
    const hasOwnLines =
      !node.flow && first.from > indent && text.slice(first.from - indent, first.from).trim() === '';

    if (!hasOwnLines) this.splice(first.from, opening.from, '');
    if (firstKept)
      this.splice(startOf(opening), startOf(opening), leading.map((each) => each + gap).join(''));
    else this.splice(startOf(first), findLineEnd(text, first.to), leading.join(gap));

    let previous = opening;
    for (const each of wanted.slice(leading.length)) {
      const end = node.flow ? previous.to : findLineEnd(text, previous.to);
      if (each.entry) this.change(node, each.entry, each, indent);
      else this.splice(end, end, gap + fresh(each));
      previous = each.entry ?? previous;
    }
    entries.forEach((entry, index) => {
      if (kept.has(entry) || entry === opening || (!hasOwnLines && entry.from < opening.from)) return;
      if (node.flow) this.splice(entries[index - 1]?.to ?? entry.from, entry.to, '');
      else this.splice(findLineStart(text, startOf(entry)) - 1, findLineEnd(text, entry.to), '');
    });
    return true;
  }

  private change(
    holder: YAMLMap | YAMLSeq,
    entry: ItemSpan,
    { key, before, after }: Wanted,
    indent: number,
  ): void {
    const { node, valueFrom, to } = entry;
    if (this.amend(node, before, after)) return;
    const value = this.valueText(holder, key, after, indent);
    const [start = 0, end = 0] = (isNode(node) && node.range) || [];
    const isOneLine = !value.includes('\n');
    // An anchor, and the spacing before a plain value, stay as they are.
    if (isScalar(node) && !node.tag && end > start && isOneLine) {
      this.splice(start, to, value.trimStart());
      return;
    }
    // A comment at the end of the line must not become part of a longer value.
    const comment = isOneLine ? '' : this.text.slice(to, findLineEnd(this.text, to));
    const isMovable = key !== undefined && comment.trim() !== '';
    this.splice(
      valueFrom,
      to + (isMovable ? comment.length : 0),
      isMovable ? value.replace('\n', () => `${comment}\n`) : value,
    );
  }

  private readonly reuse: Reuse = (after, indent) => {
    const origin = this.origins.get(after);
    const list = origin && this.document.getIn(origin.path.slice(0, -1));
    if (!origin || !isSeq(list) || list.flow) return undefined;
    const { text, splices } = this;
    const entry = locateItems(text, list)[Number(origin.path.at(-1))];
    if (!entry) return undefined;
    const [from, to] = [findCommentStart(text, entry.from), findLineEnd(text, entry.to)];
    const oldIndent = entry.from - findLineStart(text, entry.from);
    // Its changes are made to the copy, and not to the file.
    this.splices = [];
    this.change(list, entry, { before: origin.item, after }, oldIndent);
    const copy = applySplices(text.slice(0, to), this.splices).slice(from);
    this.splices = splices;
    return copy.replaceAll(newLine(oldIndent), newLine(indent));
  };

  private valueText(
    holder: YAMLMap | YAMLSeq,
    key: string | undefined,
    value: unknown,
    indent: number,
  ): string {
    if (holder.flow && key === undefined) return writeInline(value);
    if (holder.flow || this.isTerse) return ` ${writeInline(value)}`;
    return key === undefined
      ? writeAfterDash(value, indent, this.reuse)
      : writeAfterKey(value, indent, key.length, this.reuse);
  }

  private splice(from: number, to: number, text: string): void {
    if (to > from || text !== '') this.splices.push({ from, to, text });
  }
}

/** Keys keep the file's order. A new one follows the key that it follows in the data. */
function wantedPairs(
  entries: readonly ItemSpan[],
  before: Readonly<Record<string, unknown>>,
  after: Readonly<Record<string, unknown>>,
): Wanted[] {
  // A key that a merge would bring back is left blank, which counts as left out.
  const merges = entries.some(({ key }) => key === '<<');
  const valueOf = (key: string): unknown =>
    lookUp(after, key) ?? (merges || lookUp(after, key) === null ? null : undefined);
  const wanted = entries.flatMap((entry): Wanted[] => {
    const { key } = entry;
    if (key === undefined || key === '<<') return [{ entry, after: undefined }];
    return valueOf(key) === undefined
      ? []
      : [{ entry, key, before: lookUp(before, key), after: valueOf(key) }];
  });
  let place = merges ? wanted.length : 0;
  for (const key of Object.keys({ ...after, ...before })) {
    const known = wanted.findIndex((each) => each.key === key);
    if (known >= 0) place = merges ? place : known + 1;
    else if (valueOf(key) !== undefined && !isSame(lookUp(before, key), lookUp(after, key)))
      wanted.splice(place++, 0, { key, after: valueOf(key) });
  }
  return wanted;
}
