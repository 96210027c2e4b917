const URLS = import.meta.glob<string>('../../../../assets/versus/*.svg', {
  eager: true,
  query: '?url',
  import: 'default',
});

/** A file in assets/versus, as decoration. */
export function Art({ name, className }: { name: string; className?: string }) {
  return (
    <img className={className} src={URLS[`../../../../assets/versus/${name}.svg`]} alt="" draggable={false} />
  );
}
