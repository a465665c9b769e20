import { utcDay } from './timestamps.js';

/** Where each part stands in a date such as `2031-04-09`. */
const PLACES = { YYYY: [0, 4], YY: [2, 4], MM: [5, 7], DD: [8, 10] } as const;

type DatePart = keyof typeof PLACES;
type Piece = { text: string } | { part: DatePart } | { digits: number };

const DATE_PART = /YYYY|YY|MM|DD/g;
const DATE_TOKEN = /^\{(?:YYYY|YY|MM|DD){1,3}\}$/;

/** A number as its format sees it. Each `series` has a counter of its own; a format without a date has one, the empty. */
export interface Serial {
  series: string;
  count: number;
  /** Whether the count has the zeros that the format gives it. */
  isExact: boolean;
}

/** The format of a counter's numbers, such as `PR-{YYYY}-{000}`. */
export class NumberFormat {
  /** What stands in braces and is no token. In a format that is stored already, it stays text. */
  readonly unknown: string[] = [];
  readonly #pieces: Piece[] = [];
  readonly #slots: Exclude<Piece, { text: string }>[];
  readonly #pattern: RegExp;

  constructor(source = '{0000}') {
    for (const text of source.split(/(\{[^{}]*\})/)) {
      if (/^\{0+\}$/.test(text) && !this.#pieces.some((piece) => 'digits' in piece)) {
        this.#pieces.push({ digits: text.length - 2 });
      } else if (DATE_TOKEN.test(text)) {
        for (const [part] of text.matchAll(DATE_PART)) {
          this.#pieces.push({ part: part as DatePart });
        }
      } else {
        if (/[{}]/.test(text)) this.unknown.push(text);
        this.#pieces.push({ text });
      }
    }
    this.#slots = this.#pieces.flatMap((piece) => ('text' in piece ? [] : piece));
    this.#pattern = new RegExp(`^${this.#pieces.map(patternOf).join('')}$`);
  }

  /** The series that a day's numbers belong to. */
  seriesOn(day: Date): string {
    return this.#series((part) => partOf(day, part));
  }

  write(day: Date, count: number): string {
    const spell = (piece: Piece): string => {
      if ('text' in piece) return piece.text;
      return 'part' in piece ? partOf(day, piece.part) : String(count).padStart(piece.digits, '0');
    };
    return this.#pieces.map(spell).join('');
  }

  /** Absent for a value of another form. */
  read(value: unknown): Serial | undefined {
    const found = typeof value === 'string' ? this.#pattern.exec(value)?.slice(1) : undefined;
    if (!found) return undefined;
    const serial = { count: 0, isExact: true };
    const parts = new Map<DatePart, string>();
    for (const [at, slot] of this.#slots.entries()) {
      const text = found[at] ?? '';
      if ('part' in slot) parts.set(slot.part, text);
      else {
        serial.count = Number(text);
        serial.isExact = String(serial.count).padStart(slot.digits, '0') === text;
      }
    }
    return { ...serial, series: this.#series((part) => parts.get(part) ?? '') };
  }

  /** It does not depend on the order of the parts or the text between them, so counting goes on when those change. */
  #series(valueOf: (part: DatePart) => string): string {
    const parts = new Set(this.#slots.flatMap((slot) => ('part' in slot ? slot.part : [])));
    return [...parts]
      .sort()
      .map((part) => part.charAt(0) + valueOf(part))
      .join('');
  }
}

function partOf(day: Date, part: DatePart): string {
  return utcDay(day).slice(...PLACES[part]);
}

/** A count has at most nine digits after its zeros, so that every database can count on from it. */
function patternOf(piece: Piece): string {
  if ('text' in piece) return piece.text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
  return 'part' in piece ? `(\\d{${piece.part.length}})` : `(0{0,${piece.digits}}\\d{1,9})`;
}
