import { Art } from '@renderer/descent';
import { actingTank } from '@renderer/game/sides';
import { formatNumber, Icon } from '@renderer/ui';
import { SWIRLS, TRACK } from '@shared/content/madness';
import { listOf, t } from '@shared/messages';
import type { RivalView } from '@shared/rivalView';
import { DieFaceIcon } from '../../pieces/DieFaceIcon';
import { Sign } from '../../pieces/symbols';
import { Track } from '../../pieces/Track';
import { Readout } from '../../Readout';
import { ConditionBadges } from '../../sky/Badges';
import { useHull } from '../../sky/hull';
import { Nameplate } from '../../sky/Plate';
import { useBattle } from '../../useBattle';
import { Mods } from '../own/Mods';
import { Relics } from '../own/Relics';
import { describeRivalDice, describeRivalShot } from '../../words/descent/rival';
import corner from './FoeCorner.module.css';
import styles from './Rival.module.css';
import { Voice } from './Voice';

/** The broken rings show where a hit would push it. */
function Mind({ id, madness, ifHit }: RivalView) {
  const isAiming = useBattle(({ phase }) => phase.kind === 'aim');
  const pushed = isAiming ? ifHit : madness;
  return (
    <Readout
      name={t('hud.descent.rival.madness', { name: t(`foes.${id}.name`) })}
      tip={t('hud.descent.rival.mind', { slot: ifHit, death: TRACK.deathSlot })}
      role="meter"
      aria-valuemin={TRACK.firstSlot}
      aria-valuemax={TRACK.deathSlot}
      aria-valuenow={madness}
      aria-valuetext={t('hud.madness.value', { slot: madness, last: TRACK.lastSlot })}
      className={styles.mind}
    >
      <span className="display">{formatNumber(madness)}</span>
      <Track
        slot={madness}
        swirlsPaid={SWIRLS.filter(({ slot }) => slot <= madness).length}
        forecast={{ certain: madness, atWorst: pushed }}
      />
    </Readout>
  );
}

function Hand(rival: RivalView) {
  const { dice, tentacles, weapon, mods } = rival;
  const name = t(`weapons.${weapon}.name`);
  const tip = (
    <>
      <p>{describeRivalDice(rival)}</p>
      <p>{t('hud.descent.mod', { name, text: t(`weapons.${weapon}.description`) })}</p>
      {mods.length > 0 && (
        <p>{t('hud.descent.mods', { mods: listOf(mods.map((mod) => t(`mods.${mod}.name`))) })}</p>
      )}
    </>
  );
  if (dice.length === 0) return <div className={styles.line} />;
  return (
    <Readout name={t('hud.descent.rival.hand')} tip={tip} className={styles.line}>
      <Icon name={weapon} size={1.4} />
      <Mods mods={mods} />
      <b>{describeRivalShot(rival)}</b>
      <span className={styles.dice}>
        {dice.map((die, place) => (
          <DieFaceIcon key={place} {...die} />
        ))}
      </span>
      {tentacles > 0 && (
        <b className={styles.tentacles}>
          <Sign name="tentacle" /> {formatNumber(tentacles)}
        </b>
      )}
    </Readout>
  );
}

export function Rival(rival: RivalView) {
  const { id, seat, tank, relics } = rival;
  const name = t(`foes.${id}.name`);
  const hull = useHull(tank);
  const isActing = useBattle((view) => actingTank(view) === tank);
  return (
    <>
      <Nameplate
        hull={hull}
        label={t('hud.descent.health', { name })}
        tip={t(`foes.${id}.description`)}
        isActing={isActing}
        portrait={<Art of="foes" id={id} size={3.3} className={corner.portrait} />}
        name={
          <>
            <em>{t('hud.descent.banner.rival')}</em>
            <span className="display">{name}</span>
          </>
        }
      />
      <Mind {...rival} />
      <Hand {...rival} />
      <div className={styles.foot}>
        <Voice id={id} seat={seat} tank={tank} />
        <ConditionBadges tank={tank} mostNamed={0} />
        <Relics seat={seat} relics={relics} />
      </div>
    </>
  );
}
