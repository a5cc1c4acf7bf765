// One Ctrl-C can arrive three times: directly, and passed on by npm and by the launcher. Under such a parent the
// launcher sets MATCHBLADE_SIGNAL_ECHOES, and a repeat within this time is ignored.
const ECHO_MS = 200;

/** Calls `handler` once for each signal that was sent, however many copies arrive. Returns a function that stops. */
export function onSignal(signals: readonly NodeJS.Signals[], handler: (signal: NodeJS.Signals) => void): () => void {
  let echoing: NodeJS.Signals | undefined;
  const listener = (signal: NodeJS.Signals): void => {
    if (signal === echoing && process.env.MATCHBLADE_SIGNAL_ECHOES) return;
    echoing = signal;
    // Node reads signals between timers and immediates, so the immediate also catches a repeat that waited on a busy loop.
    setTimeout(() => setImmediate(() => (echoing = undefined)), ECHO_MS).unref();
    handler(signal);
  };
  for (const signal of signals) process.on(signal, listener);
  return () => {
    for (const signal of signals) process.off(signal, listener);
  };
}
