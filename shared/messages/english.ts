// English, with the drafts that have not been folded into en.json yet.
import versusRules from './drafts/versusRules.json';
import versusScreens from './drafts/versusScreens.json';
import versusBattle from './drafts/versusBattle.json';
import events from './drafts/events.json';
import foes from './drafts/foes.json';
import relics from './drafts/relics.json';
import mods from './drafts/mods.json';
import descentScreens from './drafts/descentScreens.json';
import descentBattle from './drafts/descentBattle.json';
import descentRecords from './drafts/descentRecords.json';
import stage from './drafts/stage.json';
import sound from './drafts/sound.json';
import english from './en.json';

type Tree = { [key: string]: string | Tree };

function graft(onto: Tree, from: Tree): void {
  for (const [key, branch] of Object.entries(from)) {
    const stock = onto[key];
    if (typeof stock === 'object' && typeof branch === 'object') graft(stock, branch);
    else onto[key] = branch;
  }
}

for (const draft of [
  versusRules,
  versusScreens,
  versusBattle,
  events,
  foes,
  relics,
  mods,
  descentScreens,
  descentBattle,
  descentRecords,
  stage,
  sound,
])
  graft(english, draft);

export default english;
