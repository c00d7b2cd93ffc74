// What can be wrong with a file before any of its fields is read.
import {
  type Alias,
  CST,
  type Document,
  isAlias,
  isCollection,
  isMap,
  isNode,
  isPair,
  isScalar,
  isSeq,
  Lexer,
  type Node,
  type Scalar,
  type YAMLError,
} from 'yaml';
import { LIMITS } from '../../model/limits.js';
import { MOST_PROBLEMS } from '../../base/result.js';
import { count, printable, quote } from '../../base/words.js';

export interface Fault {
  readonly message: string;
  readonly offset: number;
}

const TOO_DEEP = `lists and tables are nested deeper than the limit of ${LIMITS.nesting}.`;
const TEXT_TAG = 'tag:yaml.org,2002:str';
const TAGGED =
  'YAML takes a word that starts with ! for a tag, and would drop it. Put quotes round the text.';
const COLON =
  'this line does not fit with the one before. Check its indent, and put quotes round text that holds a colon.';

const PLAIN_WORDS: Partial<Record<YAMLError['code'], string>> = {
  TAB_AS_INDENT: 'this line is indented with a tab. YAML takes spaces only.',
  MULTIPLE_DOCS: 'a second document starts here. Keep one to a file.',
  BLOCK_AS_IMPLICIT_KEY: COLON,
  MULTILINE_IMPLICIT_KEY: COLON,
  RESOURCE_EXHAUSTION: TOO_DEEP,
};

/** YAML takes a // comment for text, and stumbles only further on. */
function slashComment(text: string, stumble: number): Fault | undefined {
  const offset = text.slice(0, stumble + 2).search(/^ *\/[/*]/m);
  return offset < 0 ? undefined : { message: 'a comment must start with #.', offset };
}

export function syntaxFault(error: YAMLError, text: string): Fault {
  const comment = slashComment(text, error.pos[1]);
  if (comment) return comment;
  const cause = printable(error.message.slice(0, 200))
    .replace(/^Flow sequence.* end with a \]/, 'a [ on or above this line is never closed')
    .replace(/^Flow map.* end with a \}/, 'a { on or above this line is never closed');
  return {
    message: PLAIN_WORDS[error.code] ?? `this is not valid YAML or JSON: ${cause}.`,
    offset: error.pos[0],
  };
}

/** Finds what needs no parsing, such as most limits, since parsing is ten times slower than this look. */
export function scanForFault(text: string): Fault | undefined {
  let [offset, symbols, aliases, brackets, dashes] = [0, 0, 0, 0, 0];
  let isText = false;
  const [tallyPoints, cutsText] = [terrainTally(text), cutTextWatcher()];
  for (const lexeme of new Lexer().lex(text)) {
    const type: CST.TokenType | null = isText ? null : CST.tokenType(lexeme);
    isText = type === 'scalar';
    if (type === 'flow-error-end') brackets = 0;
    // These three are the lexer's own signals, and take no room in the text.
    if (type === 'scalar' || type === 'doc-mode' || type === 'flow-error-end') continue;
    if (type !== 'space') symbols++;
    if (type === 'alias') aliases++;
    else if (type === 'flow-seq-start' || type === 'flow-map-start') brackets++;
    else if (type === 'flow-seq-end' || type === 'flow-map-end') brackets--;
    else if (type === 'seq-item-ind' || type === 'explicit-key-ind') dashes++;
    else if (type === 'newline') dashes = 0;

    if (brackets < 0)
      return (
        slashComment(text, offset) ?? {
          message: `this ${lexeme} closes a bracket that was never opened.`,
          offset,
        }
      );
    if (cutsText(lexeme, type))
      return {
        message: `YAML takes ${quote(lexeme.trim())} for a comment, and would drop it. Put the text in quotes, or put a space and a word after the # of a comment.`,
        offset,
      };
    if (brackets + dashes > LIMITS.nesting) return { message: TOO_DEEP, offset };
    if (aliases > LIMITS.aliases) return overLimit(count(LIMITS.aliases, 'alias', 'aliases'), offset);
    if (symbols > LIMITS.symbols)
      return overLimit(`${count(LIMITS.symbols, 'word')}, numbers, marks and line ends`, offset);
    if (tallyPoints(lexeme, type, brackets, offset) > LIMITS.terrainPoints)
      return { message: tooMuchTerrain(), offset };
    offset += lexeme.length;
  }
  return undefined;
}

/** Counts the innermost brackets under the key "terrain". Points written any other way are counted once parsed. */
function terrainTally(
  text: string,
): (lexeme: string, type: CST.TokenType | null, brackets: number, offset: number) => number {
  const isJson = /^\s*\{/.test(text);
  let [points, isTerrain, isInnermost] = [0, false, false];
  return (lexeme, type, brackets, offset) => {
    const isAtTop = isJson ? brackets === 1 : brackets === 0 && (text[offset - 1] ?? '\n') === '\n';
    if (isAtTop && (type === null || type.endsWith('quoted-scalar')))
      isTerrain = /^["']?terrain["']?$/.test(lexeme);
    if (type === 'flow-seq-end' && isTerrain && isInnermost) points++;
    if (type?.startsWith('flow-')) isInnermost = type === 'flow-seq-start';
    return points;
  };
}

/** Tells "name: Hill #112" from a comment, by the key and by what follows the #. */
function cutTextWatcher(): (lexeme: string, type: CST.TokenType | null) => boolean {
  let [key, last] = ['', ''];
  return (lexeme, type) => {
    if (type === 'comment')
      return /^(briefing|note)$/.test(key)
        ? /^#[^\s#]/.test(lexeme)
        : /^(name|id)$/.test(key) && /^#(\d|[A-Z]\d*\b)/.test(lexeme);
    if (type === 'map-value-ind') key = last;
    else if (type === null) last = lexeme;
    // Text that is in quotes, or whose line has ended, cannot be cut.
    else if (type !== 'space') key = last = '';
    return false;
  };
}

export function tooMuchTerrain(): string {
  return `the terrain is over the limit of ${count(LIMITS.terrainPoints, 'point')} in all.`;
}

function overLimit(limit: string, offset: number): Fault {
  return { message: `the file has more than the limit of ${limit}.`, offset };
}

export interface Structure {
  readonly faults: readonly Fault[];
  /** What each alias stands for. The parser's own look-up walks the whole file each time. */
  readonly targets: ReadonlyMap<Alias, Node>;
}

/** Finds repeated keys and aliases that are unknown or would blow the file up, and puts scalars as typed. */
export function examineStructure(document: Document): Structure {
  const faults: Fault[] = [];
  const anchored = new Map<string, { node: Node; size: number }>();
  const targets = new Map<Alias, Node>();
  const resolved = (node: unknown): unknown => (isAlias(node) ? targets.get(node) : node);
  const mergesTables = (source: unknown): boolean =>
    (isSeq(source) ? source.items : [source]).every((item) => isMap(resolved(item)));
  const fault = (node: Node, message: string): number => {
    if (faults.length < MOST_PROBLEMS) faults.push({ message, offset: node.range?.[0] ?? 0 });
    return 0;
  };

  const sizeOf = (node: unknown, depth: number): number => {
    if (!isNode(node)) return 0;
    if (isAlias(node)) {
      const target = anchored.get(node.source);
      if (!target)
        return fault(node, `the alias ${quote(`*${node.source}`)} has no finished anchor before it.`);
      targets.set(node, target.node);
      return target.size;
    }
    if (node.tag && node.tag !== TEXT_TAG) return fault(node, TAGGED);
    if (isScalar(node)) keepAsTyped(node);
    if (depth > LIMITS.nesting) return fault(node, TOO_DEEP);
    if (node.anchor) anchored.delete(node.anchor);
    // Long text counts for more, since each alias of it is read afresh.
    let size = isScalar(node) ? Math.ceil((node.source?.length || 1) / 100) : 1;
    const keys = new Set<string>();
    for (const item of isCollection(node) ? node.items : []) {
      if (!isPair(item)) {
        size += sizeOf(item, depth + 1);
        continue;
      }
      const { key, value } = item;
      if (isScalar(key)) keepAsTyped(key);
      // As keys, True and true would be the same, and so would null and nothing.
      if (isScalar(key) && typeof key.value !== 'string' && typeof key.value !== 'symbol')
        key.value = key.source ?? '';
      size += sizeOf(value, depth + 1);
      const name = isScalar(key)
        ? typeof key.value === 'string'
          ? key.value
          : (key.source ?? '')
        : undefined;
      if (name === undefined || name === '__proto__')
        fault(isNode(key) ? key : node, 'this cannot be a key. Use a plain name.');
      else if (isNode(key) && key.tag) fault(key, TAGGED);
      else if (keys.has(name)) fault(key as Node, `${quote(name)} is given twice. Keep one.`);
      else if (name === '<<' && !mergesTables(resolved(value)))
        fault(key as Node, '"<<" can merge only tables of keys and values.');
      keys.add(name ?? '');
    }
    if (size > LIMITS.values)
      size = fault(
        node,
        `this holds more than the limit of ${count(LIMITS.values, 'value')}, counting what its aliases stand for.`,
      );
    if (node.anchor) anchored.set(node.anchor, { node, size });
    return size;
  };

  sizeOf(document.contents, 0);
  return { faults, targets };
}

/** Tiger 007 is not Tiger 7, and the curly quotes of a mail program are meant as quotes. */
function keepAsTyped(scalar: Scalar): void {
  const { type, value, source } = scalar;
  if (type !== 'PLAIN' || source === undefined) return;
  // Fields that want a number read it from the text.
  if (typeof value === 'number' && String(value) !== source) scalar.value = source;
  if (typeof value === 'string') scalar.value = stripCurlyQuotes(value);
}

function stripCurlyQuotes(text: string): string {
  return text.replace(/^[“‘„]([^“”‘„]*)[”’“]$/, '$1');
}
