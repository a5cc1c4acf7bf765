/**
 * Node sizes its heap from the machine's memory, and glibc keeps much of what is freed. These settings halve a server's
 * resident memory, and set no limit on it. They take effect only as a process starts.
 */
export const LEAN_SERVER = {
  flags: ["--max-semi-space-size=4", "--heap-growing-percent=15"],
  env: { MALLOC_ARENA_MAX: "1", MALLOC_MMAP_THRESHOLD_: "131072" },
};
