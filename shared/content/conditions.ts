/** What a tank can be under. The first two are inflicted, and the rest come from items. None outlasts the round. */
export const CONDITIONS = ['jammed', 'lulled', 'deflecting', 'defended', 'anchored', 'warded'] as const;
export type Condition = (typeof CONDITIONS)[number];

/** What is left of the force of a jammed tank's next shot. */
export const JAMMED_FORCE = 0.3;
/** How near a foe's shell comes to the hull before it is turned away, or shot down. */
export const GUARD_REACH = { deflecting: 36, defended: 130 };
