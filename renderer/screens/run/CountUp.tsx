import { isMotionReduced } from '@renderer/game/motion';
import { useGame } from '@renderer/game/store';
import { useEffect, useState } from 'react';

const COUNT_MS = 700;

/** A number that runs up from nothing. */
export function CountUp({ to, format }: { to: number; format: (value: number) => string }) {
  const still = useGame((game) => isMotionReduced(game.settings));
  const [progress, setProgress] = useState(0);
  useEffect(() => {
    const start = performance.now();
    let frame = requestAnimationFrame(function advance() {
      const reached = Math.min(1, (performance.now() - start) / COUNT_MS);
      setProgress(reached);
      if (reached < 1) frame = requestAnimationFrame(advance);
    });
    return () => cancelAnimationFrame(frame);
  }, []);
  return format(still ? to : Math.round(to * (1 - (1 - progress) ** 3)));
}
