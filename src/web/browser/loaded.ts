import { useEffect, useState } from 'react';

/** What `load` gives, or undefined until it has. Pass a function that changes only when its answer would. */
export function useLoaded<T>(load: () => Promise<T>): T | undefined {
  const [answer, setAnswer] = useState<{ readonly to: () => Promise<T>; readonly value: T }>();
  useEffect(() => {
    let isWanted = true;
    load().then(
      (value) => {
        if (isWanted) setAnswer({ to: load, value });
      },
      // Thrown from here, it reaches the fault screen.
      (error: unknown) =>
        setAnswer(() => {
          throw error;
        }),
    );
    return () => {
      isWanted = false;
    };
  }, [load]);
  return answer?.to === load ? answer.value : undefined;
}
