import styles from './map.module.css';

const LAYERS = 6;
const STEPS = 24;

/** The top of a layer of rock: downhill, and ragged in a way that differs by layer and by act. */
function seam(layer: number, act: number): string {
  const points = Array.from({ length: STEPS + 1 }, (_, step) => {
    const x = (step * 100) / STEPS;
    const ragged = 1.6 * Math.sin(step * 0.9 + layer * 2.3 + act) + 0.7 * Math.sin(step * 2.7 + layer * 5.1);
    return `${x.toFixed(1)} ${(layer * 18 - 2 + x * 0.24 + ragged).toFixed(1)}`;
  });
  return `M${points.join('L')}L101 130H-1Z`;
}

/** The ground in section, behind the roads. */
export function Strata({ act }: { act: number }) {
  return (
    <svg className={styles.strata} viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden>
      {Array.from({ length: LAYERS }, (_, layer) => (
        <path key={layer} d={seam(layer, act)} />
      ))}
    </svg>
  );
}
