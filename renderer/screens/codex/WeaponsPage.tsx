import { weaponFacts } from '@shared/codex/tables';
import { WEAPON_IDS } from '@shared/content/weapons';
import { t } from '@shared/messages';
import { Armoury } from './Armoury';

export function WeaponsPage() {
  return (
    <Armoury
      label={t('codex.chapters.weapons')}
      wares={WEAPON_IDS}
      columns={10}
      describe={(id) => t(`weapons.${id}.description`)}
      factsOf={weaponFacts}
    />
  );
}
