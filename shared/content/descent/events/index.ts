// What can be met on the road. The words of each are `events.<id>` in the catalogue.
import { DEEP_EVENTS } from './deep';
import { FAULTLANDS_EVENTS } from './faultlands';
import { WASTES_EVENTS } from './wastes';

export type { RoadEvent, Trial } from './roadEvent';

export const EVENTS = { ...WASTES_EVENTS, ...FAULTLANDS_EVENTS, ...DEEP_EVENTS };
export type EventId = keyof typeof EVENTS;
export const EVENT_IDS = Object.keys(EVENTS) as EventId[];
