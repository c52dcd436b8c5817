/** The answer to `/metrics`, in Prometheus's text format. Not by prom-client, on which `deno compile` crashes. */
import process from "node:process";

export interface Readings {
  rooms(): number;
  connections(): number;
  bots(): number;
  messages(): number;
}

export interface Metrics {
  countEvent(event: string): void;
  text(): string;
}

export const METRICS_TYPE = "text/plain; version=0.0.4; charset=utf-8";

function heading(name: string, help: string): string {
  return `# HELP ${name} ${help}\n# TYPE ${name} ${name.endsWith("_total") ? "counter" : "gauge"}\n`;
}

function metric(name: string, help: string, value: number): string {
  return `${heading(name, help)}${name} ${value}\n`;
}

export function createMetrics({ rooms, connections, bots, messages }: Readings): Metrics {
  const events = new Map<string, number>();
  return {
    countEvent: (event) => void events.set(event, (events.get(event) ?? 0) + 1),
    text(): string {
      const { user, system } = process.cpuUsage(), { rss, heapUsed } = Deno.memoryUsage();
      return [
        metric("windfall_rooms", "Open rooms.", rooms()),
        metric("windfall_connections", "Players and watchers connected.", connections()),
        metric("windfall_bots", "The server's own bots in play.", bots()),
        metric("windfall_messages_total", "Messages received.", messages()),
        metric("process_cpu_seconds_total", "Processor time used.", (user + system) / 1e6),
        metric("process_resident_memory_bytes", "Memory in use.", rss),
        metric("process_heap_bytes", "JavaScript heap in use.", heapUsed),
        heading("windfall_events_total", "Events logged."),
        ...Array.from(events, ([event, count]) => `windfall_events_total{event="${event}"} ${count}\n`),
      ].join("");
    },
  };
}
