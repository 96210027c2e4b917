import { clamp } from '@shared/math';
import {
  cloneElement,
  useId,
  useLayoutEffect,
  useRef,
  useEffect,
  type ReactElement,
  type ReactNode,
} from 'react';
import { createPortal } from 'react-dom';
import { create } from 'zustand';
import { classes } from './classes';
import styles from './Tooltip.module.css';

const GAP_PX = 8;

/** Only one is open at a time. */
const useOpenTip = create<{ id: string | null; anchor: Element | null }>()(() => ({
  id: null,
  anchor: null,
}));

function close(id: string): void {
  if (useOpenTip.getState().id === id) useOpenTip.setState({ id: null, anchor: null });
}

interface TipProps {
  title?: string;
  content: ReactNode;
  /** Where it goes if there is room. */
  side?: 'above' | 'below';
}

function Bubble({ id, anchor, title, content, side = 'above' }: TipProps & { id: string; anchor: Element }) {
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const bubble = ref.current;
    if (!bubble) return;
    // As a popover it is drawn above modal dialogs too.
    bubble.togglePopover(true);
    const { top, bottom, left, width } = anchor.getBoundingClientRect();
    const above = top - GAP_PX - bubble.offsetHeight;
    const below = bottom + GAP_PX;
    const goesAbove = side === 'above' ? above >= 0 : below + bubble.offsetHeight > innerHeight;
    const centred = left + (width - bubble.offsetWidth) / 2;
    bubble.style.top = `${goesAbove ? above : below}px`;
    bubble.style.left = `${clamp(centred, GAP_PX, innerWidth - GAP_PX - bubble.offsetWidth)}px`;
  });

  return createPortal(
    <div ref={ref} id={id} role="tooltip" popover="manual" className={classes('cut', styles.bubble)}>
      {title && <strong className="display">{title}</strong>}
      {content}
    </div>,
    document.body,
  );
}

/** Explains its one child on hover and on keyboard focus. It adds no box to the layout. */
export function Tooltip({
  children,
  ...tip
}: TipProps & { children: ReactElement<{ 'aria-describedby'?: string }> }) {
  const id = useId();
  const anchor = useOpenTip((open) => (open.id === id ? open.anchor : null));
  const show = (wrapper: Element) => useOpenTip.setState({ id, anchor: wrapper.firstElementChild });
  const hide = () => close(id);
  useEffect(() => () => close(id), [id]);
  const shown = anchor !== null && Boolean(tip.content);
  return (
    <span
      className={styles.wrapper}
      // On moving, not entering: a resting pointer says nothing about what has just appeared beneath it.
      onPointerMove={({ currentTarget }) => show(currentTarget)}
      onFocus={({ currentTarget, target }) => {
        if (target.matches(':focus-visible')) show(currentTarget);
      }}
      onPointerLeave={hide}
      onPointerDown={hide}
      onBlur={hide}
    >
      {shown ? cloneElement(children, { 'aria-describedby': id }) : children}
      {shown && <Bubble id={id} anchor={anchor} {...tip} />}
    </span>
  );
}
