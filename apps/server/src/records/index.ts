export { type RecordRoutesOptions, recordRoutes } from "./routes.ts";
