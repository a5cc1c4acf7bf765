// The command line reads these without loading the rest of the load tester.

/** What V8 prints, above a native stack trace, when its heap or one array can grow no more. */
export const OUT_OF_MEMORY = /out of memory|Fatal JavaScript invalid (size error|array length)/;

/** Follows the name of a brain. */
export const MAY_LEAK = "may leak: look for what it keeps from one tick to the next, such as its views.";
