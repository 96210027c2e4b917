export { Art } from './Art';
export { RelicChip } from './RelicChip';
export * from './words';
