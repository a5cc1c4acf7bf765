import { useEffect } from "preact/hooks";
import { holdRoute } from "./routes.ts";

/**
 * While it is on, the browser's Back calls `onBack` and leaves the screen as it is. A mouse gesture, a thumb button or a
 * swipe from the edge is easily made by accident in a fight.
 */
export function useBackGuard(isOn: boolean, onBack: () => void): void {
  useEffect(() => (isOn ? holdRoute(onBack) : undefined), [isOn]);
}
