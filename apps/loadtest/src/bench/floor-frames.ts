/** Each frame begins with a sequence number: the input's own, or that of the last input read. */
export const FLOOR_INPUT_BYTES = 8;
export const FLOOR_PATCH_BYTES = 80;
