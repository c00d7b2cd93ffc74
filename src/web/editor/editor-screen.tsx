// Finds the scenario that an address names. A shipped one or a quick battle opens as a copy, which is kept once it is changed.
import { type ReactNode, useCallback } from 'react';
import { Link, Redirect } from 'wouter';
import { decode } from '../../formats/encoding.js';
import { shippedScenario } from '../../formats/shipped.js';
import { useLoaded } from '../browser/loaded.js';
import { randomKey } from '../browser/random.js';
import { loadOwnScenario, makeQuickBattle } from '../shelf/read-scenario.js';
import { loadRuleSets } from '../shelf/rule-sets.js';
import { ownScenarios } from '../shelf/scenarios.js';
import { DeadEnd } from '../ui/dead-end.js';
import { Loading } from '../ui/page.js';
import { copyScenario } from './draft/stored.js';
import { Session } from './draft/session.js';
import { photos } from './photo/photo.js';
import { Workbench, type WorkbenchProps } from './workbench.js';

type Found = WorkbenchProps | { readonly copy: string } | null;

/** A copy's id is its original's name, this, and a key. So its address works before it is on the shelf. */
const COPY_MARK = '~';

async function find(id: string): Promise<Found> {
  const own = await loadOwnScenario(id);
  if (own) {
    const session = new Session(own, ownScenarios);
    session.followRuleSets(await loadRuleSets());
    return { session, tracing: await photos.get(id) };
  }
  const [original = id] = id.split(COPY_MARK);
  const made = await makeQuickBattle(original);
  const file = made?.ok ? made.value : shippedScenario(original);
  if (!file) return null;
  if (original === id) return { copy: `${id}${COPY_MARK}${randomKey(4)}` };
  const copy = { ...copyScenario(decode(file.content)), id, updated: 0 };
  return { session: new Session(copy, ownScenarios, 'untouched'), original };
}

export default function EditorScreen({ scenario }: { readonly scenario: string }): ReactNode {
  const found = useLoaded(useCallback(() => find(scenario), [scenario]));
  if (found === undefined) return <Loading />;
  if (found === null) {
    return (
      <DeadEnd title="This scenario is not here">
        <p>
          This browser has no scenario at this address. Scenarios stay on the device where they were made:
          save it to a file there, and <Link href="/editor">open the file here</Link>.
        </p>
      </DeadEnd>
    );
  }
  return 'copy' in found ? (
    <Redirect to={`/editor/${found.copy}`} replace />
  ) : (
    <Workbench key={scenario} {...found} />
  );
}
