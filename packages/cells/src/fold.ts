/** A name without what people vary in it: case, accents, width, spaces and joining marks. */
export function fold(name: string): string {
  return name
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\u0300-\u036F\p{Cf}\s_.:*'’‐-―-]/gu, '');
}

/** The digit zero of the scripts whose digits Unicode does not fold to ours. */
const ZEROS = [0x660, 0x6f0, 0x966, 0x9e6, 0xe50];

/** A number or date with plain digits, spaces and signs. */
export function plainDigits(text: string): string {
  if (/^[!-~]*$/.test(text)) return text;
  return text
    .replace(/[²³¹⁰-⁹]/g, '^')
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .replace(/\p{Nd}/gu, (digit) => {
      const code = digit.charCodeAt(0);
      const zero = ZEROS.find((each) => code >= each && code < each + 10);
      return zero === undefined ? digit : String(code - zero);
    })
    .replace(/[−‐-–]/g, '-')
    .replace(/\s+/g, ' ')
    .trim();
}
