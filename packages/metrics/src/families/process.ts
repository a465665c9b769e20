import { family } from '../exposition.js';

/** Under the names that Prometheus's own clients use, so that dashboards for those work. */
export function processFamilies(): string[] {
  const { user, system } = process.cpuUsage();
  const { rss, heapUsed, heapTotal, external } = process.memoryUsage();
  return [
    family(
      'gauge',
      'process_start_time_seconds',
      'When the process started, as Unix time.',
      performance.timeOrigin / 1000,
    ),
    family('counter', 'process_cpu_seconds_total', 'Processor time used.', (user + system) / 1e6),
    family('gauge', 'process_resident_memory_bytes', 'Memory in use, threads included.', rss),
    family('gauge', 'nodejs_heap_size_used_bytes', 'The heap in use.', heapUsed),
    family('gauge', 'nodejs_heap_size_total_bytes', 'The heap reserved.', heapTotal),
    family('gauge', 'nodejs_external_memory_bytes', 'Buffers outside the heap.', external),
    family(
      'counter',
      'nodejs_eventloop_active_seconds_total',
      'Time in which the event loop was at work.',
      performance.eventLoopUtilization().active / 1000,
    ),
  ];
}
