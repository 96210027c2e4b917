import { seatOfTank } from '@renderer/game/match';
import { rectOf, rectsOf } from '@renderer/game/measure';
import { cues, gameEvents, sceneCuts } from '@renderer/game/signals';
import { useGame } from '@renderer/game/store';
import { rem } from '@renderer/theme/units';
import { SeatBadge } from '@renderer/ui';
import type { MatchSeat } from '@shared/content/versus';
import type { EventOf } from '@shared/events';
import { clamp } from '@shared/math';
import { useEffect, useLayoutEffect, useRef, useState } from 'react';
import { placeSpeech, sceneryOf } from '../field/places';
import { inColorOf } from '../useMatch';
import { drawLine } from './lines';
import { remarkOn } from './occasions';
import styles from './Speech.module.css';

interface Utterance {
  tank: number;
  seat: MatchSeat;
  text: string;
}

/** Time to read it, whatever the speed of the game. */
const SHOWN_MS = 3400;
const MOST_AT_ONCE = 3;
const CORNER = 18;

function useUtterances(): Utterance[] {
  const [said, setSaid] = useState<Utterance[]>([]);
  useEffect(() => {
    let lastBlast: EventOf<'blast'> | null = null;
    const stops = [
      sceneCuts.listen(() => setSaid([])),
      gameEvents.listen(({ event, view }) => {
        if (event.type === 'blast') lastBlast = event;
        const remark = useGame.getState().settings.taunts ? remarkOn(event, view, lastBlast) : null;
        if (!remark || Math.random() > remark.chance) return;
        const { tank, occasions } = remark;
        const [seat, occasion] = [
          seatOfTank(view, tank),
          occasions[Math.floor(Math.random() * occasions.length)],
        ];
        if (!seat || !occasion) return;
        const next = { tank, seat, text: drawLine(occasion) };
        setSaid((all) => [...all.filter((other) => other.tank !== tank), next].slice(-MOST_AT_ONCE));
        setTimeout(() => setSaid((all) => all.filter((other) => other !== next)), SHOWN_MS);
      }),
    ];
    return () => stops.forEach((stop) => stop());
  }, []);
  return said;
}

/** Puts it on the side that the barrel points away from, with its tail towards the tank. */
function settle(bubble: HTMLElement, tank: number): void {
  const battle = useGame.getState().view?.battle;
  const speaker = battle?.tanks[tank];
  if (!speaker) return;
  const place = placeSpeech(speaker, speaker.aim.angle > 90 ? 1 : -1, rectOf(bubble), {
    tanks: battle.tanks,
    others: [...sceneryOf(battle), ...rectsOf('[data-keep-clear], [data-speech]')],
  });
  if (!place) return;
  const tail = clamp(speaker.x - place.x, CORNER, place.width - CORNER);
  Object.assign(bubble.style, { left: rem(place.x), top: rem(place.y) });
  bubble.style.setProperty('--tail', rem(tail));
  bubble.dataset.speech = speaker.x < place.x + place.width / 2 ? 'left' : 'right';
  cues.emit('talk');
}

function Bubble({ tank, seat, text }: Utterance) {
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (ref.current) settle(ref.current, tank);
  }, [tank]);
  return (
    <div ref={ref} className={styles.bubble} style={inColorOf(seat)}>
      <p>
        <SeatBadge {...seat} />
        {text}
      </p>
    </div>
  );
}

export function Speech() {
  return useUtterances().map((said) => <Bubble key={`${said.tank} ${said.text}`} {...said} />);
}
