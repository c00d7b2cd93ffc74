// Reads a user's scenario and draws it, which is too slow to do while the page is painting.
import { expose } from 'comlink';
import { accept, type Result } from '../../base/result.js';
import { drawPoster } from '../../drawing/poster.js';
import { decode, type SourceFile } from '../../formats/encoding.js';
import { readScenario } from '../../formats/scenario/read.js';
import { creditOf } from '../../model/ground-source.js';
import { type ScenarioSummary, summariseScenario } from '../../report/scenario-summary.js';

export interface Poster extends ScenarioSummary {
  /** A shipped scenario's is drawn by the build, and has an address. */
  readonly picture: { readonly svg: string } | { readonly address: string };
  /** Whose data its ground was made from. */
  readonly credit?: string | undefined;
}

function posterOf(file: SourceFile): Result<Poster> {
  const read = readScenario(file);
  if (!read.ok) return read;
  const picture = { svg: drawPoster(read.value) };
  const credit = creditOf(read.value.battlefield);
  return accept({ ...summariseScenario(read.value, decode(file.content)), picture, credit });
}

export type PosterOf = typeof posterOf;

expose(posterOf);
