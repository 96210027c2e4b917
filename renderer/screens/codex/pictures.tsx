// The picture at the head of each page of the rules.
import { DieFaceIcon, Track } from '@renderer/hud';
import type { RuleArticleId } from '@shared/codex';
import { DICE, DIE_KINDS, TRACK } from '@shared/content/madness';
import { t } from '@shared/messages';
import type { ReactNode } from 'react';
import { Blast, Crack, Diagram, Flight, GROUND, Label, Reach, Tank, tintColor, TintMark } from './Diagram';
import styles from './pictures.module.css';
import { Row } from './Row';

function Dice() {
  return (
    <div className={styles.band}>
      {DIE_KINDS.map((kind) => (
        <span key={kind} className={styles.stop}>
          <span className={styles.faces}>
            {DICE[kind].map((face, index) => (
              <DieFaceIcon key={index} kind={kind} face={face} />
            ))}
          </span>
          <span className="caption">{t(`codex.pictures.${kind}`)}</span>
        </span>
      ))}
    </div>
  );
}

const FIRE = 'var(--orange)';

export const PICTURES: Record<RuleArticleId, () => ReactNode> = {
  run: () => (
    <Row
      ordered
      stops={[
        ['gunner', t('codex.pictures.commander')],
        ['shield', t('codex.pictures.shop')],
        ['missile', t('codex.pictures.round')],
        ['repair-kit', t('codex.pictures.shopAgain')],
        ['nuke', t('codex.pictures.end')],
      ]}
    />
  ),
  turn: () => (
    <Row
      ordered
      stops={[
        ['steady-nerve', t('codex.pictures.roll')],
        ['long-sight', t('codex.pictures.aim')],
        ['basic', t('codex.pictures.fire')],
        ['quake', t('codex.pictures.aftermath')],
        ['seeker', t('codex.pictures.reply')],
      ]}
    />
  ),
  aim: () => (
    <Diagram>
      <Flight d="M208 62Q430-50 640 108" color="var(--text-faint)" />
      <Flight d="M208 62Q480-60 786 84" color="var(--cyan)" />
      <Tank x={180} />
      <Tank x={810} enemy />
      <Label x={630} y={142}>
        {t('codex.pictures.stillAir')}
      </Label>
      <Label x={800} y={142}>
        {t('codex.pictures.tailwind')}
      </Label>
    </Diagram>
  ),
  damage: () => (
    <Diagram>
      <Tank x={200} enemy />
      <Blast x={208} y={GROUND - 16} radius={64} color={FIRE} />
      <Label x={205} y={182}>
        {t('codex.pictures.directHit')}
      </Label>
      <Tank x={810} enemy />
      <Blast x={738} y={GROUND} radius={64} color={FIRE} />
      <Label x={765} y={188}>
        {t('codex.pictures.rim')}
      </Label>
    </Diagram>
  ),
  enemy: () => (
    <Diagram>
      <Reach x={220} y={GROUND} radius={84} color="var(--red)" />
      <Flight d="M782 62Q500-66 232 92" color="var(--red)" />
      <Tank x={180} />
      <Tank x={810} enemy />
      <Label x={440} y={176}>
        {t('codex.pictures.ring')}
      </Label>
    </Diagram>
  ),
  money: () => (
    <Row
      ordered
      stops={[
        ['basic', t('codex.pictures.earn')],
        ['gunnery', t('codex.pictures.win')],
        ['mirv', t('codex.pictures.spend')],
      ]}
    />
  ),
  dice: Dice,
  madness: () => (
    <div className={styles.band}>
      <Track slot={TRACK.firstSlot} swirlsPaid={0} />
    </div>
  ),
  cracks: () => (
    <Diagram>
      <Tank x={180} />
      <Tank x={810} enemy />
      <Crack x={50} y={128} tint="lime" shape="deep" />
      <Crack x={290} y={140} tint="cyan" shape="wide" />
      <Crack x={560} y={154} tint="amber" shape="short" />
      <Crack x={770} y={128} tint="rose" shape="wide" />
    </Diagram>
  ),
  seal: () => (
    <Diagram>
      <rect x={690} y={GROUND} width={80} height={100} fill={tintColor('lime')} opacity={0.14} />
      <Flight d="M208 62Q480-66 730 100" color={tintColor('lime')} />
      <Blast x={730} y={GROUND} radius={40} color={tintColor('lime')} />
      <TintMark x={560} y={19} tint="lime" />
      <Crack x={670} y={160} tint="lime" shape="short" />
      <Tank x={180} />
      <Label x={880} y={170}>
        {t('codex.pictures.sealed')}
      </Label>
    </Diagram>
  ),
  rupture: () => (
    <Diagram>
      <Flight d="M208 62Q460-66 680 100" color={tintColor('lime')} />
      <TintMark x={530} y={19} tint="lime" />
      <Blast x={680} y={GROUND} radius={40} color={tintColor('lime')} />
      <Crack x={690} y={128} tint="rose" shape="wide" />
      {[746, 792, 836].map((x) => (
        <Blast key={x} x={x} y={142} radius={21} color={FIRE} />
      ))}
      <Tank x={180} />
      <Tank x={810} enemy />
      <Label x={540} y={176}>
        {t('codex.pictures.ruptured')}
      </Label>
    </Diagram>
  ),
  pressure: () => (
    <Diagram>
      <Reach x={220} y={GROUND - 12} radius={80} color="var(--violet)" />
      <Crack x={250} y={136} tint="amber" shape="wide" />
      <Crack x={760} y={134} tint="cyan" shape="deep" />
      <Tank x={220} />
      <Label x={440} y={66}>
        {t('codex.pictures.near')}
      </Label>
      <Label x={770} y={84}>
        {t('codex.pictures.far')}
      </Label>
    </Diagram>
  ),
  older: () => (
    <Diagram>
      <Flight d="M208 62Q500-60 800 76" color="var(--cyan)" />
      <Tank x={180} />
      <Tank x={820} enemy />
      <Label x={180} y={146}>
        {t('codex.pictures.alwaysLeft')}
      </Label>
    </Diagram>
  ),
  versus: () => (
    <Row
      stops={[
        ['steady-nerve', t('versusScreens.presets.standard.name')],
        ['basic', t('versusScreens.presets.classic.name')],
        ['fan', t('versusScreens.presets.draft.name')],
        ['mirv', t('versusScreens.presets.volley.name')],
        ['gambit', t('versusScreens.presets.chaos.name')],
      ]}
    />
  ),
  modes: () => (
    <Row
      stops={[
        ['basic', t('modes.standard')],
        ['air-strike', t('modes.daily')],
        ['fault-seed', t('modes.seeded')],
        ['void-shell', t('modes.challenge')],
        ['tracer', t('modes.training')],
        ['decoy', t('codex.articles.modes.range.term')],
      ]}
    />
  ),
};
