import { UTC } from '@objectsmith/core';

/** The time zones of the organizations, as one node knows them at one moment. */
export class TimeZones {
  constructor(
    private readonly defaultOrganizationId: string,
    /** By organization. One that is not here is in UTC. */
    readonly chosen: ReadonlyMap<string, string> = new Map(),
  ) {}

  /** What happens in no organization goes by the Default Organization's zone. */
  of(organizationId: string | null | undefined): string {
    const id = organizationId ?? '';
    return this.chosen.get(id === '' ? this.defaultOrganizationId : id) ?? UTC;
  }

  with(choices: Iterable<readonly [string, string]>): TimeZones {
    return new TimeZones(this.defaultOrganizationId, new Map([...this.chosen, ...choices]));
  }
}
