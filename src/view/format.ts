/** Thousands apart. By hand, as the first use of `Intl` costs the first picture several milliseconds. */
export function formatCount(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ",");
}

/** Minutes and seconds, cut off after `decimals` places. */
export function formatTime(ms: number, decimals: number): string {
  const seconds = String(Math.floor(ms / 1000) % 60).padStart(2, "0");
  const fraction = String(Math.floor(ms % 1000)).padStart(3, "0").slice(0, decimals);
  return `${Math.floor(ms / 60_000)}:${seconds}${fraction && "."}${fraction}`;
}

/** The local day, as year-month-day. */
export function formatDate(epochMs: number): string {
  return new Date(epochMs - new Date(epochMs).getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}
