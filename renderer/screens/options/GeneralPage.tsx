import { useGame } from '@renderer/game/store';
import { formatNumber, Panel } from '@renderer/ui';
import { ChoiceRow, ShareRow, SwitchRow } from './rows';
import styles from './options.module.css';

const SPEEDS = [0.5, 1, 1.5, 2, 3] as const;
const RENDERER_NAMES = { webgl: 'WebGL', canvas: 'Canvas' };

export function GeneralPage() {
  const autoRenderer = useGame((game) => game.autoRenderer);
  return (
    <>
      <Panel title="Sound">
        <ShareRow name="masterVolume" label="Master volume" />
        <ShareRow name="musicVolume" label="Music" />
        <ShareRow name="effectsVolume" label="Effects" />
      </Panel>
      <Panel title="Display" className={styles.tall}>
        <SwitchRow name="fullscreen" label="Fullscreen" hint="F11 does this at any time." />
        <ChoiceRow
          name="renderer"
          label="Renderer"
          hint={`Auto means ${RENDERER_NAMES[autoRenderer]} on this computer.`}
          options={[
            ['auto', 'Auto'],
            ['webgl', RENDERER_NAMES.webgl],
            ['canvas', RENDERER_NAMES.canvas],
          ]}
        />
        <ChoiceRow
          name="effectsQuality"
          label="Effects quality"
          hint="Low draws less, for slower computers."
          options={[
            ['low', 'Low'],
            ['high', 'High'],
          ]}
        />
        <SwitchRow name="crt" label="CRT screen" hint="Scan lines and curved glass. WebGL only." />
      </Panel>
      <Panel title="Play">
        <ChoiceRow
          name="gameSpeed"
          label="Game speed"
          hint="How fast shots play out."
          options={SPEEDS.map((speed) => [speed, `${formatNumber(speed)}×`])}
        />
        <SwitchRow name="hints" label="Hints" hint="One line, the first time each thing happens." />
      </Panel>
    </>
  );
}
