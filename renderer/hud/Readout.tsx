import { Tooltip } from '@renderer/ui';
import type { ComponentProps, ReactNode } from 'react';

interface ReadoutProps extends ComponentProps<'div'> {
  name: string;
  tip: ReactNode;
  side?: 'above' | 'below';
}

/** A figure that explains itself on hover and on focus. */
export function Readout({ name, tip, side = 'below', ...rest }: ReadoutProps) {
  return (
    <Tooltip title={name} content={tip} side={side}>
      <div role="group" aria-label={name} tabIndex={0} {...rest} />
    </Tooltip>
  );
}
