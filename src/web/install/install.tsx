import { Download, RefreshCw, WifiOff } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useWatched } from '../browser/watched.js';
import { Button } from '../ui/button.js';
import { installOffer, newVersion, takeNewVersion, worksOffline } from './offline.js';

/** Says that the app works offline, and offers to install it where the browser allows. */
export function Install(): ReactNode {
  const isKept = useWatched(worksOffline);
  const offer = useWatched(installOffer);
  if (!isKept) return null;
  return (
    <div className="row muted small">
      <WifiOff size={16} aria-hidden />
      <span className="grow">Ready to work offline.</span>
      {offer && (
        <Button
          icon={Download}
          onClick={() => {
            installOffer.set(undefined);
            void offer.prompt();
          }}
        >
          Install
        </Button>
      )}
    </div>
  );
}

/** Belongs only on screens where a reload interrupts nothing. */
export function NewVersion(): ReactNode {
  const waiting = useWatched(newVersion);
  const [isHeldUp, setHeldUp] = useState(false);
  if (!waiting) return null;
  return (
    <div className="card row">
      <p className="grow" role="status">
        {isHeldUp
          ? 'Hulldown is open in another tab or window. Close that one, then reload.'
          : 'A new version is ready. Your games are kept.'}
      </p>
      <Button
        icon={RefreshCw}
        onClick={() => void takeNewVersion(waiting).then((taken) => setHeldUp(!taken))}
      >
        Reload
      </Button>
    </div>
  );
}
