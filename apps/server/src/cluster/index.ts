export type { Cluster } from "./cluster.ts";
export { joinCluster } from "./join.ts";
