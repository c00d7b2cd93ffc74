import { readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { ROOT } from '../cli/program.js';

export const page = (name) => readFileSync(join(ROOT, name), 'utf8');

/** The fenced blocks of one language. */
export const blocks = (text, language) =>
  [...text.matchAll(/^```(\w+)\n(.*?)^```$/gms)]
    .filter((match) => match[1] === language)
    .map((match) => match[2]);

/** The YAML blocks that start with a file's name, by that name. */
export const filesIn = (text) =>
  Object.fromEntries(
    blocks(text, 'yaml').flatMap((block) => {
      const name = /^# (\S+\.yaml)\n/.exec(block)?.[1];
      return name ? [[name, block]] : [];
    }),
  );

/** Every page that a reader is sent to. */
export const PAGES = ['.', 'docs'].flatMap((folder) =>
  readdirSync(join(ROOT, folder))
    .filter((name) => name.endsWith('.md'))
    .map((name) => posix.join(folder, name)),
);

export const withoutBlocks = (text) => text.replace(/^```.*?^```$/gms, '');

/** What is between backticks in the running text. */
export const spans = (text) =>
  [...withoutBlocks(text).matchAll(/`([^`]+)`/g)].map(([, span]) => span.replace(/\s+/g, ' '));

const COMMAND = /^(hulldown|npm|npx|node|git|curl|sudo) /;

/** Each line of an `sh` block and any command in another sort, and then those quoted in the running text. */
export const commandsIn = (text) => ({
  typed: [...text.matchAll(/^ *```(\w*)\n(.*?)^ *```$/gms)].flatMap(([, language, block]) =>
    block
      .replace(/\\\n\s*/g, '')
      .split('\n')
      .map((line) => line.replace(/^[ $]+|(^|\s+)#.*/g, ''))
      .filter((line) => (/^(sh|bash|shell)$/.test(language) ? line : COMMAND.test(line))),
  ),
  quoted: [...new Set(spans(text))].filter((span) => COMMAND.test(span)),
});

/** As GitHub makes them: punctuation is dropped, and a repeated heading is numbered. */
export function anchorsIn(text) {
  const slugs = [...withoutBlocks(text).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N}_ -]/gu, '')
      .replaceAll(' ', '-'),
  );
  return slugs.map((slug, index) => {
    const earlier = slugs.slice(0, index).filter((other) => other === slug).length;
    return earlier ? `${slug}-${earlier}` : slug;
  });
}
