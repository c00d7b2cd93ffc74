// Tells a player in an open tab that it is their move.
import { type ReactNode, useEffect, useRef, useState } from 'react';
import type { View } from '../../model/view.js';
import { readStored, useStored } from '../browser/stored.js';
import { Toggle } from '../ui/controls.js';
import { Dialog } from '../ui/dialog.js';
import { chime, primeChime } from './chime.js';
import waitingIcon from './your-move.svg';

const TITLE_MARK = '● Your move · ';
const [SOUND, NOTIFY] = ['alert-sound', 'alert-notification'];

const isOn = (stored: unknown): boolean => stored !== false;

function permission(): NotificationPermission | 'absent' {
  return isSecureContext && 'Notification' in window ? Notification.permission : 'absent';
}

export function useAlerts(view: View): void {
  const isAsked = view.role === 'side' && view.asked !== null;
  const isOver = view.ending !== null;
  const { name, turn } = view;
  useEffect(primeChime, []);

  // With every view, since the play screen may have retitled the page.
  useEffect(() => {
    if (!isAsked) return undefined;
    document.title = TITLE_MARK + document.title;
    return () => {
      document.title = document.title.replace(TITLE_MARK, '');
    };
  }, [isAsked, view]);

  useEffect(() => {
    const icon = document.querySelector<HTMLLinkElement>('link[rel=icon]');
    if (!isAsked || !icon) return undefined;
    const usual = icon.href;
    icon.href = waitingIcon;
    return () => {
      icon.href = usual;
    };
  }, [isAsked]);

  const last = useRef({ isAsked, isOver, turn });
  useEffect(() => {
    const before = last.current;
    last.current = { isAsked, isOver, turn };
    const isNews = isOver ? !before.isOver : isAsked && (!before.isAsked || before.turn !== turn);
    // Someone who has just said "ready" and is still looking needs no telling.
    if (!isNews || (before.isAsked && document.hasFocus())) return;
    if (isOn(readStored(SOUND))) chime();
    if (isOn(readStored(NOTIFY)) && permission() === 'granted' && !document.hasFocus())
      notify(isOver ? 'The game is over' : 'Your move', name);
  }, [isAsked, isOver, turn, name]);
}

function notify(title: string, body: string): void {
  const options = { body, icon: waitingIcon };
  try {
    const notification = new Notification(title, options);
    notification.onclick = () => focus();
    addEventListener('focus', () => notification.close(), { once: true });
  } catch {
    // Phones show them only by way of a service worker.
    void navigator.serviceWorker.getRegistration().then((worker) => worker?.showNotification(title, options));
  }
}

export function AlertSettings({ onClose }: { readonly onClose: () => void }): ReactNode {
  const [sounds, setSounds] = useStored(SOUND, isOn);
  const [notifies, setNotifies] = useStored(NOTIFY, isOn);
  const [allowed, setAllowed] = useState(permission);
  return (
    <Dialog title="When it is your move" onClose={onClose}>
      <p>While this tab is open, its title and icon change. It can also:</p>
      <Toggle
        checked={sounds}
        onChange={(on) => {
          setSounds(on);
          if (on) chime();
        }}
      >
        Play a soft sound
      </Toggle>
      <Toggle
        checked={notifies && allowed === 'granted'}
        disabled={allowed === 'absent' || allowed === 'denied'}
        onChange={(on) => {
          setNotifies(on);
          if (on) void Notification.requestPermission().then(setAllowed);
        }}
      >
        Show a notification
      </Toggle>
      <p className="muted small" role="status">
        {allowed === 'absent' &&
          'This browser offers no notifications here. Most do only on an https address.'}
        {allowed === 'denied' && "Notifications are blocked in this browser's settings for this site."}
      </p>
    </Dialog>
  );
}
