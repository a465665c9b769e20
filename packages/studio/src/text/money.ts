/** Every currency that the browser can write. */
export const currencyCodes = (): string[] => Intl.supportedValuesOf('currency');

/** The options that make `Intl` write a number as money. */
export const inCurrency = (code: string): Intl.NumberFormatOptions => ({
  style: 'currency',
  currency: code,
});
