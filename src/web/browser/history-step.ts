import { useEffect, useState } from 'react';

/** Something that is open at the same address, as a step in the browser's history, so that Back closes it. */
export function useHistoryStep(name: string): { isOpen: boolean; open: () => void; close: () => void } {
  const [isOpen, setOpen] = useState(history.state === name);
  useEffect(() => {
    const follow = (): void => setOpen(history.state === name);
    addEventListener('popstate', follow);
    return () => removeEventListener('popstate', follow);
  }, [name]);
  return {
    isOpen,
    open: () => {
      if (history.state !== name) history.pushState(name, '');
      setOpen(true);
    },
    close: () => {
      // At once, so that a second press cannot go back twice.
      setOpen(false);
      if (history.state === name) history.back();
    },
  };
}
