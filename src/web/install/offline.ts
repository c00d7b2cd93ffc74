// The service worker that keeps the app for use offline. A new version waits until the user asks for it.
// The plugin's own client is not used, since it reloads every open tab when one of them updates.
import { Watched } from '../browser/watched.js';

/** Chromium's offer to install, which can be taken up later. */
interface InstallOffer extends Event {
  readonly prompt: () => Promise<unknown>;
}

export const worksOffline = new Watched(false);
export const installOffer = new Watched<InstallOffer | undefined>(undefined);
export const newVersion = new Watched<ServiceWorker | undefined>(undefined);

/** Every tab of this copy of the app holds it, shared, for as long as it is open. */
const tabLock = (): string => `hulldown-tab ${new URL('.', document.baseURI).pathname}`;

export function startOffline(): void {
  if (!isSecureContext || !('serviceWorker' in navigator) || !import.meta.env.PROD) return;
  addEventListener('beforeinstallprompt', (offer) => {
    offer.preventDefault();
    installOffer.set(offer as InstallOffer);
  });
  addEventListener('appinstalled', () => installOffer.set(undefined));
  // The first screen has the network to itself. If the browser refuses, the app still works online.
  addEventListener('load', () => void register().catch(() => undefined));
}

async function register(): Promise<void> {
  const { serviceWorker, locks } = navigator;
  void locks.request(tabLock(), { mode: 'shared' }, () => new Promise(() => undefined));
  const registration = await serviceWorker.register('./sw.js');
  const look = (): void => {
    worksOffline.set(registration.active?.state === 'activated');
    newVersion.set((registration.active && registration.waiting) ?? undefined);
  };
  const follow = (): void => {
    for (const worker of [registration.installing, registration.waiting, registration.active])
      worker?.addEventListener('statechange', look);
    look();
  };
  follow();
  registration.addEventListener('updatefound', follow);
  // An installed app may go for weeks without being loaded afresh.
  document.addEventListener('visibilitychange', () => {
    if (!document.hidden) registration.update().catch(() => undefined);
  });
}

/** False while another tab is open, since the new version removes files which that tab may yet ask for. */
export async function takeNewVersion(waiting: ServiceWorker): Promise<boolean> {
  const { held = [] } = await navigator.locks.query();
  if (held.filter(({ name }) => name === tabLock()).length > 1) return false;
  waiting.addEventListener('statechange', () => {
    if (waiting.state === 'activated') location.reload();
  });
  waiting.postMessage({ type: 'SKIP_WAITING' });
  return true;
}
