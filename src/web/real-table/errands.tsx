import { Fullscreen, House, QrCode } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useLocation } from 'wouter';
import { SHARED_SCREEN } from '../../model/hosting.js';
import { amend } from '../link/entries.js';
import { type LinkedEntry, routeOf } from '../shelf/games.js';
import { Menu, type MenuItem } from '../ui/dialog.js';
import { BackLink } from '../ui/page.js';
import { Seating } from './seating.js';

/** The shared screen's menu. On a player's phone, it is the way back to their own map. */
export function Errands({ entry }: { readonly entry: LinkedEntry }): ReactNode {
  const [, navigate] = useLocation();
  const [isSeating, setSeating] = useState(!entry.hasInvited);
  if (entry.seat !== SHARED_SCREEN) return <BackLink to={routeOf(entry)} />;
  const fill = (): void =>
    void (
      document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen()
    ).catch(() => undefined);
  const items: MenuItem[] = [
    ...(entry.invitations.length > 0
      ? [{ label: "The players' codes", icon: QrCode, onPick: () => setSeating(true) }]
      : []),
    ...(document.fullscreenEnabled ? [{ label: 'Full screen', icon: Fullscreen, onPick: fill }] : []),
    { label: 'Home', icon: House, onPick: () => navigate('/') },
  ];
  const close = (): void => {
    setSeating(false);
    void amend(entry.id, () => ({ hasInvited: true }));
  };
  return (
    <>
      <Menu items={items} />
      {isSeating && <Seating entry={entry} onClose={close} />}
    </>
  );
}
