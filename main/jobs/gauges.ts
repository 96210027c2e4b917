// Two cells of memory that both threads see, since a thread that is busy reads no messages.
export const [SHARE, CANCELLED] = [0, 1];

export const createGauges = (): Float64Array =>
  new Float64Array(new SharedArrayBuffer(2 * Float64Array.BYTES_PER_ELEMENT));
