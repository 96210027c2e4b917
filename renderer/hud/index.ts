export { Hud } from './Hud';
export { DieFaceIcon } from './pieces/DieFaceIcon';
export { Sign, TintGlyph } from './pieces/symbols';
export { Track } from './pieces/Track';
export { useBerth } from './useBerth';
