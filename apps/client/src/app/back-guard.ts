import { useEffect } from "preact/hooks";
import { holdRoute, route } from "./routes.ts";

let paddedArrival = 0;

/**
 * While it is on, the browser's Back calls `onBack` and leaves the screen as it is. A mouse gesture, a thumb button or a
 * swipe from the edge is easily made by accident in a fight.
 */
export function useBackGuard(isOn: boolean, onBack: () => void): void {
  useEffect(() => {
    if (!isOn) return;
    // A second entry for this address, so that Back stays in this page even if an invite link opened it.
    if (paddedArrival !== route.peek().arrival) history.pushState(history.state, "");
    paddedArrival = route.peek().arrival;
    return holdRoute(onBack);
  }, [isOn]);
}
