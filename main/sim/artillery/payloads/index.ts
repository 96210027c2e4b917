// What each kind of weapon does where its shell ends.
import { announceBlast, explode } from '../blast';
import type { Shell, Strike } from '../shot';
import { EARTHWORKS } from './earthworks';
import { LEAVES_CRACKS_ALONE, type Mechanism, type Mechanisms, type Payloads } from './mechanism';
import { ON_CRACKS } from './onCracks';
import { ON_TANKS } from './onTanks';
import { SWARMS } from './swarms';
import { TRAPS } from './traps';

const PAYLOADS: Mechanisms<keyof Payloads> = {
  blast: { detonate: explode },
  marker: { ...LEAVES_CRACKS_ALONE, detonate: (strike, at) => announceBlast(strike, at) },
  ...SWARMS,
  ...EARTHWORKS,
  ...ON_CRACKS,
  ...ON_TANKS,
  ...TRAPS,
};

export const payloadOf = <Kind extends keyof Payloads>({ kind }: { kind: Kind }): Mechanism<Payloads[Kind]> =>
  PAYLOADS[kind];

export function detonate(strike: Strike, shell: Shell): void {
  const { payload } = strike.weapon;
  shell.spent = true;
  payloadOf(payload).detonate(strike, { x: shell.x, y: shell.y }, payload, shell);
}
