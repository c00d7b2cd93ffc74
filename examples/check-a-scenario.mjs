// Reads a scenario from disk, with any rule-set file that it names, and lists its forces or its problems.
//   node check-a-scenario.mjs FILE
import { readFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { readScenario, writeProblems } from 'hulldown';

/**
 * The library never touches the disk: it asks for each file by name.
 * @type {import('hulldown').FetchFile}
 */
const fetchFile = (name, namedIn) => {
  const path = resolve(dirname(namedIn), name);
  try {
    return { ok: true, value: { name: path, content: readFileSync(path) } };
  } catch {
    return { ok: false, problems: [{ path: [], message: `${path} cannot be read.` }] };
  }
};

const file = fetchFile(process.argv[2] ?? 'scenario.yaml', '.');
const scenario = file.ok ? readScenario(file.value, fetchFile) : file;
if (scenario.ok) {
  const { name, battlefield, sides, types } = scenario.value;
  console.log(`${name}, under ${battlefield.rules.name}`);
  for (const { id, force } of sides)
    console.log(`  ${id}: ${force.units.map((unit) => types[unit.type]?.name).join(', ')}`);
} else {
  console.error(writeProblems(scenario.problems));
  process.exitCode = 1;
}
