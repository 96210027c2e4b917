export { Art } from './Art';
export { ModChip, RelicChip } from './chips';
export * from './words';
