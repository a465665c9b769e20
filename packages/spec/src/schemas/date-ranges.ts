// Studio's bundle holds this file, so it imports nothing.

/** The ranges that a dashboard or a query may name, each with its first and its last day. */
export const DATE_RANGES = {
  today: ['{today}', '{today}'],
  yesterday: ['{yesterday}', '{yesterday}'],
  this_week: ['{current_week_start}', '{current_week_end}'],
  last_week: ['{last_week_start}', '{last_week_end}'],
  this_month: ['{current_month_start}', '{current_month_end}'],
  last_month: ['{last_month_start}', '{last_month_end}'],
  this_quarter: ['{current_quarter_start}', '{current_quarter_end}'],
  last_quarter: ['{last_quarter_start}', '{last_quarter_end}'],
  this_year: ['{current_year_start}', '{current_year_end}'],
  last_year: ['{last_year_start}', '{last_year_end}'],
  last_7_days: ['{6_days_ago}', '{today}'],
  last_30_days: ['{29_days_ago}', '{today}'],
  last_90_days: ['{89_days_ago}', '{today}'],
} as const;

export type DateRangeName = keyof typeof DATE_RANGES;
