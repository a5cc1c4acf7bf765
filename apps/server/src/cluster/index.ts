export { type Cluster, type ClusterOptions, joinCluster } from "./join.ts";
