// What becomes of a match's seats as gamepads come and go.
import { peopleOf } from '@renderer/game/match';
import { useGame } from '@renderer/game/store';
import { pause } from '../actions';
import { connectedPads } from '../padMap';
import { useClaims } from './claims';

/** A match was resumed, and its people have not been asked for their pads. */
let isOwedAsking = false;
/** As a match was last left. Since then the set-up may have given them to other seats. */
let padsLeft: readonly (number | undefined)[] = [];

function peopleAtPlay(): number[] {
  const { session, view } = useGame.getState();
  return session?.replay || view?.phase.kind === 'gameOver' ? [] : peopleOf(view);
}

/** The browser shows a pad only once it has been touched, which may be well after the match was resumed. */
function askIfOwed(): void {
  if (!isOwedAsking || connectedPads().length === 0 || peopleAtPlay().length < 2) return;
  isOwedAsking = false;
  useClaims.setState({ isAsking: true });
  pause();
}

function releaseUnplugged(): void {
  const { pads, stranded } = useClaims.getState();
  const plugged = connectedPads().map(([pad]) => pad);
  const kept = pads.map((pad) => (plugged.includes(pad ?? -1) ? pad : undefined));
  const bereft = peopleAtPlay().filter((seat) => kept[seat] !== pads[seat]);
  useClaims.setState({ pads: kept });
  if (bereft.length > 0) useClaims.setState({ stranded: [...stranded, ...bereft], isAsking: true });
}

export function followPlugs(): void {
  window.addEventListener('gamepadconnected', askIfOwed);
  window.addEventListener('gamepaddisconnected', releaseUnplugged);
  useGame.subscribe(({ session, view }, before) => {
    if (before.session?.paused && !session?.paused) useClaims.setState({ stranded: [], isAsking: false });
    const { pads } = useClaims.getState();
    if (!session && before.session && !before.session.replay && before.view?.match) padsLeft = pads;
    if (!session || before.session) return;
    const hasItsClaims = pads === padsLeft && pads.some((pad) => pad !== undefined);
    const wasSuspended = before.profile.suspendedRuns.some(
      ({ setup }) => setup.match && setup.seed === view?.setup.seed,
    );
    isOwedAsking = wasSuspended && !hasItsClaims;
    askIfOwed();
  });
}
