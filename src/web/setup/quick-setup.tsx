// Setting up a quick battle: the usual screen, with the means to make another above the map.
import { Pencil, Printer } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link, Redirect, useLocation, useParams } from 'wouter';
import { problemsOf } from '../../base/result.js';
import { type QuickRequest, quickRoute } from '../quick/address.js';
import { QuickChoices } from '../quick/choices.js';
import { useScenario } from '../shelf/read-scenario.js';
import { IconButton } from '../ui/button.js';
import { Confirm } from '../ui/dialog.js';
import { Problems } from '../ui/notices.js';
import { Page } from '../ui/page.js';
import { Ways } from './ways.js';

const NO_GROUND = 'The scenario whose ground this uses was deleted, or is kept in another browser.';

export default function NewQuickBattle(): ReactNode {
  const { ground } = useParams<{ ground?: string }>();
  const [route] = useState(() => quickRoute({ ground }));
  return <Redirect to={route} replace />;
}

export function QuickSetup({
  id,
  request,
}: {
  readonly id: string;
  readonly request: QuickRequest;
}): ReactNode {
  const [, navigate] = useLocation();
  const [isAsking, setAsking] = useState(false);
  const latest = useScenario(id);
  // The last battle stays up, dimmed, while the next is made.
  const [shown, setShown] = useState({ id, found: latest });
  if (latest !== undefined && latest !== shown.found) setShown({ id, found: latest });
  const { found } = shown;
  const scenario = found?.read.ok ? found.read.value : undefined;
  const choices = (
    <QuickChoices
      request={request}
      hasGround={request.ground !== undefined}
      onChange={(next) => navigate(quickRoute(next), { replace: true })}
    />
  );
  const actions = scenario && (
    <>
      <Link href={`/print/${shown.id}`} className="button quiet square" aria-label="Print" title="Print">
        <Printer size={18} aria-hidden />
      </Link>
      <IconButton icon={Pencil} label="Open in the editor" onClick={() => setAsking(true)} />
    </>
  );
  return (
    <Page title={scenario?.name ?? 'Quick battle'} actions={actions} wide>
      {choices}
      {found && scenario ? (
        <div className={latest ? undefined : 'quick-stale'} inert={!latest}>
          <Ways id={shown.id} found={found} scenario={scenario} hidesForces />
        </div>
      ) : (
        <div className="card quick-blank" role="status">
          {latest ? (
            <Problems problems={problemsOf(latest.read)} />
          ) : latest === null ? (
            NO_GROUND
          ) : (
            'Making a battle…'
          )}
        </div>
      )}
      {isAsking && (
        <Confirm
          title="See both sides' forces?"
          verb="Open the editor"
          onClose={() => setAsking(false)}
          onConfirm={() => navigate(`/editor/${shown.id}`)}
        >
          <p>
            The editor shows everything, so this battle will hold no surprises for you. To keep them, play it
            first.
          </p>
        </Confirm>
      )}
    </Page>
  );
}
