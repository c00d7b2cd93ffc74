import { describe, expect, test } from 'vitest';
import { parseFile } from '../../src/formats/document.js';
import { LIMITS } from '../../src/model/limits.js';
import { ok } from '../support/scenarios.js';

const parsed = (content) => parseFile({ name: 'f.yaml', content });
const TEXT = 'name: Château – €5\nat:\n  - 1\n';
const utf16 = (text) => Buffer.from(text, 'utf16le');

describe('a file as people save or paste it', () => {
  test.each([
    ['UTF-8', Buffer.from(TEXT)],
    ['a byte-order mark', Buffer.from(`\ufeff${TEXT}`)],
    ['CRLF', TEXT.replaceAll('\n', '\r\n')],
    ['CR', TEXT.replaceAll('\n', '\r')],
    ['UTF-16', utf16(`\ufeff${TEXT}`)],
    ['big-endian UTF-16', utf16(`\ufeff${TEXT}`).swap16()],
    ['Windows-1252', Buffer.from(TEXT.replace('–', '\x96').replace('€', '\x80'), 'latin1')],
    ['no-break spaces', TEXT.replaceAll(' ', '\u00a0')],
    ['curly quotes', 'name: “Château – €5”\n‘at’: [1]'],
    ['a code fence', `\`\`\`yaml\n${TEXT}\`\`\`\n`],
    ['JSON indented with tabs', JSON.stringify({ name: 'Château – €5', at: [1] }, null, '\t')],
  ])('%s', (_, content) => {
    expect(ok(parsed(content)).data).toEqual({ name: 'Château – €5', at: [1] });
  });

  test('turret numbers keep their digits, as values and as keys', () => {
    expect(ok(parsed('{ id: 007, other: 1.10, plain: 7, 011: x }')).data).toEqual({
      id: '007',
      other: '1.10',
      plain: 7,
      '011': 'x',
    });
  });

  test('an older version of YAML is not taken up, and keys are as typed', () => {
    const content = '%YAML 1.1\n---\ny: no\nTrue: 1944-06-06\ntrue: !!str 7\nnull: 1';
    expect(parseFile({ name: 'old.yaml', content }).value.data).toEqual({
      y: 'no',
      True: '1944-06-06',
      true: '7',
      null: 1,
    });
  });

  test('anchors and merges are spelt out', () => {
    expect(ok(parsed('a: &tank { type: t, facing: 90 }\nb: { <<: *tank, facing: 0 }')).data.b).toEqual({
      type: 't',
      facing: 0,
    });
  });

  test('comments are comments, with or without a space', () => {
    const content = [
      'name: Hill # 112 men',
      'turns: 8 #12 is too long',
      'id: troop #the best',
      'note: "No. #1" #2',
      'briefing: | #3',
      '  Take #2.',
      'sides: #4',
      '  name: A',
      '  #5',
    ].join('\n');
    expect(ok(parsed(content)).data).toEqual({
      name: 'Hill',
      turns: 8,
      id: 'troop',
      note: 'No. #1',
      briefing: 'Take #2.\n',
      sides: { name: 'A' },
    });
  });

  test('brackets in comments and text are not nesting', () => {
    const brackets = '['.repeat(2000);
    expect(ok(parsed(`# ${brackets}\na: "${brackets}"\nb: |\n  ]]\nc: x]`)).data).toEqual({
      a: brackets,
      b: ']]\n',
      c: 'x]',
    });
  });
});

const bomb = Array.from({ length: 9 }, (_, n) => `a${n}: &a${n} [${Array(9).fill(n ? `*a${n - 1}` : 1)}]`);

test.each([
  ['nothing', '', undefined, 'the file is empty.'],
  ['only comments', '\ufeff# to do\n\n', undefined, 'the file is empty.'],
  ['a picture', Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 0]), undefined, 'not a plain text file'],
  [
    'UTF-16 with no mark',
    utf16('a: 1'),
    undefined,
    'UTF-16 with no byte-order mark. Save it as plain YAML or JSON, in UTF-8',
  ],
  ['big-endian UTF-16 with no mark', utf16('a: Bär').swap16(), undefined, 'UTF-16 with no byte-order mark'],
  ['rich text', '{\\rtf1\\ansi format: 1}', undefined, 'not a plain text file'],
  ['a tab', 'a:\n\tb: 1', 2, 'indented with a tab'],
  ['an open bracket', 'a: [1, 2\nb: 3', 2, 'never closed'],
  ['a stray bracket', 'a: 1\nb: [1]]', 2, 'never opened'],
  ['a // comment', '// mine\n{\n"a": 1\n}', 1, 'must start with #'],
  ['a key twice', 'a: 1\nb: 2\na: 3', 3, '"a" is given twice'],
  ['a key twice in a fence', '```\na: 1\na: 3\n```', 3, '"a" is given twice'],
  ['two documents', 'a: 1\n---\na: 2', 2, 'a second document'],
  ['an unknown alias', 'a: *b', 1, 'no finished anchor'],
  ['an alias inside its anchor', 'a: &a [*a]', 1, 'no finished anchor'],
  ['a merge of a number', 'a: &a 1\nb: { <<: *a }', 2, 'can merge only'],
  ['__proto__', '__proto__: { a: 1 }', 1, 'cannot be a key'],
  ['a name that starts with !', 'a: 1\nname: !Achtung Panzer', 2, 'Put quotes round'],
  ['a # in a name', 'a: 1\nname: Hill #112', 2, 'takes "#112" for a comment'],
  ['a # for a name', 'name: #131', 1, 'Put the text in quotes'],
  ['a # in a name in brackets', '- { id: a, name: Tiger #131, type: b }', 1, 'Put the text in quotes'],
  ['a # in an id', '- id: Company #B', 1, 'Put the text in quotes'],
  ['a # in a briefing', 'briefing: Go north,\n  take objective #two.', 2, 'Put the text in quotes'],
  ['a tag that makes a set', 'a: !!set { x }', 1, 'for a tag'],
  ['a merge by tag', '!!merge x: 1', 1, 'for a tag'],
  ['too many bytes', '#'.repeat(LIMITS.fileBytes + 1), undefined, 'limit of 5 MB'],
  ['too many symbols', `[${'1,'.repeat(LIMITS.symbols / 2)}]`, 1, 'limit of 500,000 words'],
  ['too many aliases', `a: &a 1\nb: [${'*a,'.repeat(1001)}]`, 2, 'limit of 1,000 aliases'],
  ['an alias bomb', bomb.join('\n'), 6, 'what its aliases stand for'],
  ['deep brackets', '['.repeat(100_000), 1, 'nested deeper'],
  ['deep dashes', '- '.repeat(100_000), 1, 'nested deeper'],
  [
    'deep indents',
    Array.from({ length: 50 }, (_, n) => `${' '.repeat(n)}a:`).join('\n'),
    42,
    'nested deeper',
  ],
])('%s is refused', (_, content, line, cause) => {
  const [problem] = parsed(content).problems;
  expect([problem.file, problem.line]).toEqual(['f.yaml', line]);
  expect(problem.message).toContain(cause);
});

test('a problem is placed at its line, through an alias, and named by id', () => {
  const { locate } = ok(parsed('all: &all\n  - id: 131\n    type: x\nunits: *all'));
  expect(locate([{ message: '', path: ['units', 0, 'type'] }])).toMatchObject([
    { line: 3, field: 'units[131].type' },
  ]);
});
