import type { ItemKey } from '@objectsmith/spec';

const segment = encodeURIComponent;

/** The addresses of the screens that are about one thing. */
export const addressOf = {
  records: (object: string) => `/data/${segment(object)}`,
  record: (object: string, id: string) => `${addressOf.records(object)}/record/${segment(id)}`,
  trash: (object: string) => `${addressOf.records(object)}/trash`,
  package: (id: string) => `/packages/${segment(id)}`,
  history: (id: string) => `${addressOf.package(id)}/history`,
  item: (packageId: string, { type, name }: ItemKey) =>
    `${addressOf.package(packageId)}/items/${segment(type)}/${segment(name)}`,
  doc: (name: string) => `/help/${segment(name)}`,
  job: (name: string) => `/jobs/${segment(name)}`,
  dashboard: (name: string) => `/dashboards/${segment(name)}`,
  report: (name: string) => `/reports/${segment(name)}`,
  webhook: (name: string) => `/webhooks/${segment(name)}`,
  flow: (name: string) => `/flows/${segment(name)}`,
};
