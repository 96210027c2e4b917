export const EXIT = { done: 0, notConfirmed: 1, badInput: 2 };
