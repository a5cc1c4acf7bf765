// One Ctrl-C reaches npm, the launcher and this process, and the first two pass theirs on within milliseconds.
// The launcher says when there is such a parent.
const ECHO_MS = 200;

/** Calls `handler` once for each signal that was sent, however many copies arrive. Returns a function that stops. */
export function onSignal(signals: readonly NodeJS.Signals[], handler: (signal: NodeJS.Signals) => void): () => void {
  let echoing: NodeJS.Signals | undefined;
  const listener = (signal: NodeJS.Signals): void => {
    if (signal === echoing && process.env.MATCHBLADE_SIGNAL_ECHOES) return;
    echoing = signal;
    // Signals are read between timers and immediates, so a copy that waited out a busy spell is still seen as one.
    setTimeout(() => setImmediate(() => (echoing = undefined)), ECHO_MS).unref();
    handler(signal);
  };
  for (const signal of signals) process.on(signal, listener);
  return () => {
    for (const signal of signals) process.off(signal, listener);
  };
}
