import { Art } from '@renderer/descent';
import { classes, Icon } from '@renderer/ui';
import type { SceneViewOf } from '@shared/descentView';
import { t } from '@shared/messages';
import { weaponName } from '@shared/words/names';
import { Card } from '../parts/Card';
import cards from '../parts/cards.module.css';
import { offerNamed } from '../parts/choosing';
import { Sockets } from '../parts/Mount';
import { Scene } from '../parts/Scene';
import { useDescent } from '../parts/useDescent';
import { WeaponFacts } from '../parts/WeaponFacts';
import styles from './road.module.css';

export function Socket({ scene }: { scene: SceneViewOf<'socket'> }) {
  const { rack } = useDescent().descent;
  return (
    <Scene
      title={t('descent.camp.socket.name')}
      prompt={t('descent.socket.prompt')}
      className={styles.centred}
    >
      <div className={cards.hand}>
        {rack.map((mount, place) => {
          const offer = offerNamed(scene, mount.weapon);
          if (!offer) return null;
          return (
            <Card key={offer.id} offer={offer} place={place} tone="var(--gold)" className={cards.upright}>
              <span className={cards.picture}>
                <Icon name={mount.weapon} size={8.5} />
              </span>
              <span className={classes('display', cards.name)}>{weaponName(mount.weapon)}</span>
              <span className={styles.sockets}>
                <Sockets {...mount} size={3.4} />
                {!offer.refusal && <Art of="nodes" id="socket" size={3.4} />}
              </span>
              <span className={cards.text}>
                {!offer.refusal && t('descent.socket.change', { from: mount.sockets, to: mount.sockets + 1 })}
              </span>
              <WeaponFacts {...mount} />
            </Card>
          );
        })}
      </div>
    </Scene>
  );
}
