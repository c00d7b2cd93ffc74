import { useEffect, useState } from 'react';

/** Takes files that are dropped anywhere on the page. Gives whether some are being held over it. */
export function useDrop(onDrop: (files: File[]) => void): boolean {
  const [isOver, setOver] = useState(false);
  useEffect(() => {
    const handle = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      setOver(event.type === 'dragover' || (event.type === 'dragleave' && event.relatedTarget !== null));
      if (event.type === 'drop') onDrop([...event.dataTransfer.files]);
    };
    const names = ['dragover', 'dragleave', 'drop'] as const;
    for (const name of names) addEventListener(name, handle);
    return () => {
      for (const name of names) removeEventListener(name, handle);
    };
  }, [onDrop]);
  return isOver;
}
