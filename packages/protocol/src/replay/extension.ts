/** This has a file of its own, so that a page can name a download without fetching the code that reads replays. */
export const REPLAY_EXTENSION = ".mbreplay";
