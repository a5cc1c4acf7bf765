import { ACTIONS, type ActionName } from "../src/admin/actions.ts";
import type { TestServer } from "./test-server.ts";

/** Does what a moderator's request would, with no token. */
export function adminAction({ server }: TestServer, name: ActionName, body: object) {
  return ACTIONS[name](body, { server } as any);
}
