import { Pencil } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { readQuickId } from '../quick/address.js';
import { useScenario } from '../shelf/read-scenario.js';
import { DeadEnd } from '../ui/dead-end.js';
import { Problems } from '../ui/notices.js';
import { Loading, Page } from '../ui/page.js';
import { QuickSetup } from './quick-setup.js';
import { Ways } from './ways.js';

export default function Setup({ id }: { readonly id: string }): ReactNode {
  const request = readQuickId(id);
  return request ? <QuickSetup id={id} request={request} /> : <ScenarioSetup id={id} />;
}

function ScenarioSetup({ id }: { readonly id: string }): ReactNode {
  const found = useScenario(id);
  if (found === undefined) return <Loading />;
  if (found === null)
    return (
      <DeadEnd title="This scenario is not here">
        <p>
          It was deleted, or it is kept in another browser. If you have its file, open that from the home
          page.
        </p>
      </DeadEnd>
    );
  const { read } = found;
  if (read.ok)
    return (
      <Page title={read.value.name} wide>
        <Ways key={id} id={id} found={found} scenario={read.value} />
      </Page>
    );
  return (
    <DeadEnd title="This scenario needs mending">
      <Problems problems={read.problems} placed />
      <Link href={`/editor/${id}`} className="button primary">
        <Pencil size={18} aria-hidden />
        Open it in the editor
      </Link>
    </DeadEnd>
  );
}
