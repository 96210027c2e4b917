import { gameEvents, sceneCuts } from '@renderer/game/signals';
import { classes } from '@renderer/ui';
import type { EventOf } from '@shared/events';
import { listOf, t } from '@shared/messages';
import { useEffect, useState } from 'react';
import { useDescent } from '../useDescent';
import styles from './banners.module.css';

/** Time to read it, whatever the speed of the game. */
const STAGE_SHOWN_MS = 5000;

interface BannerProps {
  flourish: string;
  title: string;
  line?: string;
  isGrave?: boolean;
}

function Banner({ flourish, title, line, isGrave = false }: BannerProps) {
  return (
    <section className={styles.banner} aria-label={t('hud.descent.banner.name')} data-grave={isGrave}>
      <h2>
        <span className={classes('neon', styles.flourish)}>{flourish}</span>
        <span className="chrome">{title}</span>
      </h2>
      {line && <p>{line}</p>}
    </section>
  );
}

/** Announces the fight while its first cracks spread. */
export function FightBanner() {
  const fight = useDescent((descent) => descent.fight);
  if (!fight) return null;
  const { kind, enemies, aim } = fight;
  const [first] = enemies;
  const flourish = t(`hud.descent.banner.${kind}`);
  if (aim)
    return <Banner flourish={flourish} title={t(`aims.${aim}.name`)} line={t(`aims.${aim}.description`)} />;
  const names = [...new Set(enemies)].map((id) => t(`foes.${id}.name`));
  const line = kind !== 'fight' && first ? t(`foes.${first}.description`) : undefined;
  return <Banner flourish={flourish} title={listOf(names)} line={line} isGrave={kind === 'boss'} />;
}

export function StageBanner({ boss, stage }: EventOf<'stageBegan'>) {
  return (
    <Banner
      isGrave
      flourish={t(`foes.${boss}.name`)}
      title={t(`bossStages.${stage}.name`)}
      line={t(`bossStages.${stage}.description`)}
    />
  );
}

/** The stage that a boss has just begun, until it has been read or the player rolls. */
export function useNewStage(): EventOf<'stageBegan'> | null {
  const [began, setBegan] = useState<EventOf<'stageBegan'> | null>(null);
  useEffect(() => {
    const stops = [
      sceneCuts.listen(() => setBegan(null)),
      gameEvents.listen(({ event, view }) => {
        if (event.type === 'stageBegan') setBegan(event);
        if (event.type === 'diceRolled' && view.phase.kind === 'aim') setBegan(null);
      }),
    ];
    return () => stops.forEach((stop) => stop());
  }, []);
  useEffect(() => {
    if (!began) return;
    const timer = setTimeout(() => setBegan(null), STAGE_SHOWN_MS);
    return () => clearTimeout(timer);
  }, [began]);
  return began;
}
