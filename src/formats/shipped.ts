import { lookUp } from '../base/collections.js';
import { BATTLES, type ShippedScenarioName } from './battles.generated.js';
import type { SourceFile } from './encoding.js';

/** The names of the scenarios that come with Hulldown. */
export const SHIPPED_SCENARIOS: readonly string[] = Object.keys(BATTLES.scenarios);

/** A scenario that comes with Hulldown, such as `boot-camp`. */
export function shippedScenario(name: ShippedScenarioName): SourceFile;
/** Undefined if none has that name. */
export function shippedScenario(name: string): SourceFile | undefined;
export function shippedScenario(name: string): SourceFile | undefined {
  return asFile(name, lookUp(BATTLES.scenarios, name));
}

/** A script that comes with Hulldown, named after its scenario. */
export function shippedScript(name: string): SourceFile | undefined {
  return asFile(name, lookUp(BATTLES.scripts, name));
}

function asFile(name: string, content: string | undefined): SourceFile | undefined {
  return content === undefined ? undefined : { name, content };
}
