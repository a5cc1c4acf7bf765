export function count(value: number): string {
  return value.toLocaleString("en", { maximumFractionDigits: value < 1 ? 2 : value < 10 ? 1 : 0 });
}

export function bytes(value: number): string {
  const power = Math.min(3, Math.floor(Math.log10(Math.max(1, value)) / 3));
  return `${count(value / 1000 ** power)} ${["B", "kB", "MB", "GB"][power]}`;
}

export function duration(seconds: number): string {
  if (seconds < 60) return `${Math.max(0, Math.floor(seconds))} s`;
  if (seconds < 3600) return `${Math.floor(seconds / 60)} min`;
  return seconds < 172_800 ? `${count(seconds / 3600)} h` : `${Math.floor(seconds / 86_400)} days`;
}

export function moment(ms: number, timeStyle: "short" | "medium" = "short"): string {
  return new Date(ms).toLocaleString(undefined, { dateStyle: "medium", timeStyle });
}

export function term({ untilMs }: { untilMs?: number }): string {
  return untilMs ? `until ${moment(untilMs)}` : "for good";
}
