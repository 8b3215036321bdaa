// A group that has got nowhere for this long, in play time, has stalled.

export const STALLED = 45_000;
