import { LRUCache } from 'lru-cache';
import { refuse, type Result } from '../../base/result.js';
import { messageOf } from '../../base/words.js';
import type { BattleOptions } from '../../battlefields/quick/generate.js';
import type { SourceFile } from '../../formats/encoding.js';
import { lazyWorker } from '../browser/worker.js';
import type { GenerateBattle } from './battle.worker.js';

const ask = lazyWorker<GenerateBattle>(
  () => new Worker(new URL('./battle.worker.ts', import.meta.url), { type: 'module' }),
);

/** So that going on to print or edit a battle, and coming back, does not make it again. */
const recent = new LRUCache<string, Result<SourceFile>>({ max: 8 });

export async function makeBattle(options: BattleOptions): Promise<Result<SourceFile>> {
  const key = JSON.stringify(options);
  try {
    const made = recent.get(key) ?? (await ask<Result<SourceFile>>(async (generate) => generate(options)));
    recent.set(key, made);
    return made;
  } catch (error) {
    return refuse(`${messageOf(error)}. Try again.`);
  }
}
