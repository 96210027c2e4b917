import { Tabs } from '@renderer/ui';
import type { SceneViewOf } from '@shared/descentView';
import { t } from '@shared/messages';
import { useState } from 'react';
import { offerNamed } from '../parts/choosing';
import { OfferButton } from '../parts/OfferButton';
import { Picture } from '../parts/Picture';
import { lossIn, prizeIn } from '../parts/prizes';
import { Scene } from '../parts/Scene';
import { Counter } from './Counter';
import { Shelf } from './Shelf';
import styles from './shop.module.css';

const PAGES = ['buy', 'sell'] as const;

export function Shop({ scene }: { scene: SceneViewOf<'shop'> }) {
  const [page, setPage] = useState<(typeof PAGES)[number]>('buy');
  const tabs = PAGES.map((value) => ({ value, label: t(`descent.shop.${value}`) }));
  const footer = (
    <>
      <div className={styles.pages}>
        <Tabs
          label={t('descent.nodes.shop.name')}
          options={tabs}
          value={page}
          onChange={setPage}
          autoFocus={false}
        />
      </div>
      {page === 'buy' && (
        <OfferButton offer={offerNamed(scene, 'reroll')} glyph="die">
          {t('descent.shop.reroll')}
        </OfferButton>
      )}
      <OfferButton offer={offerNamed(scene, 'leave')} variant="primary">
        {t('descent.driveOn')}
      </OfferButton>
    </>
  );
  return (
    <Scene
      title={t('descent.nodes.shop.name')}
      prompt={t('descent.shop.prompt')}
      lessons={['shop']}
      footer={footer}
      className={styles.shop}
    >
      <Shelf key={scene.rerolls} wares={scene.offers.filter(prizeIn)} hidden={page !== 'buy'} />
      {page === 'sell' && (
        <div className={styles.selling}>
          <Picture id="shop">{t('descent.shop.story')}</Picture>
          <Counter sales={scene.offers.filter(lossIn)} />
        </div>
      )}
    </Scene>
  );
}
