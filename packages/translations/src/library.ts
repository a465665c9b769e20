import { groupBy, remember } from '@objectsmith/core';
import { inDependencyOrder, type ItemRow, type Registry } from '@objectsmith/registry';
import { LIMITS, LocaleSettingsSchema, type JsonObject, type RouteAnswer } from '@objectsmith/spec';
import { bundlesOf, mergeTexts, soundTexts } from './bundles.js';
import { ownNameOf, readLocale, suitability, wantedIn, type Locale } from './locales.js';
import { underPresentNames } from './present-names.js';
import { Wording } from './wording.js';

const ENGLISH: Locale = { code: 'en', writing: 'en-Latn' };

/** What a manifest says of its languages. */
interface Languages {
  source: Locale | undefined;
  fallback: Locale | undefined;
  supported: Locale[];
}

/** The texts of one language in one item. */
interface Layer {
  at: number;
  locale: Locale;
  data: JsonObject;
  ofPackage: Languages | undefined;
}

/** The translations that an organization has. */
export class Library {
  readonly #layers: Layer[];
  readonly #known: Locale[];
  /** The language that the last package to name one is written in. */
  readonly #source: Locale | undefined;
  readonly #declared: Map<string, Languages>;
  readonly #wordings = new Map<string, Wording>();

  /** Of two rows with a text for one thing, the later counts. */
  constructor(rows: readonly ItemRow[], packageIds: readonly string[], registry: Registry) {
    const records = packageIds.flatMap((id) => registry.packages.get(id) ?? []);
    const declared = new Map(
      inDependencyOrder(records, ({ manifest }) => manifest).map(({ manifest }) => [
        manifest.id,
        languagesOf(manifest.i18n),
      ]),
    );
    const bundles = rows.flatMap(({ body, packageId }) =>
      bundlesOf(body).map((bundle) => ({ ...bundle, ofPackage: declared.get(packageId ?? '') })),
    );
    const codes = new Set(
      [...new Set(bundles.map(({ locale }) => locale.code))].slice(0, LIMITS.locales),
    );
    this.#layers = bundles
      .filter(({ locale }) => codes.has(locale.code))
      .map(({ locale, data, ofPackage }, at) => ({
        at,
        locale,
        ofPackage,
        data: underPresentNames(soundTexts(data), registry),
      }));
    this.#declared = declared;
    const all = [...declared.values()];
    this.#source = all.findLast(({ source }) => source)?.source;
    const known = [
      this.#source ?? ENGLISH,
      ...all.flatMap(({ source, supported }) => [source ?? [], supported].flat()),
      ...this.#layers.map(({ locale }) => locale),
    ];
    this.#known = [...new Map(known.map((locale) => [locale.code, locale])).values()];
  }

  /** The default language first. */
  get locales(): RouteAnswer<'getLocales'>['locales'] {
    return this.#known.map(({ code }, at) => ({
      code,
      label: ownNameOf(code),
      isDefault: at === 0,
    }));
  }

  /** The texts for the sender of an `Accept-Language` header. */
  forReader(header: string | undefined): Wording {
    return this.#layers.length === 0 ? Wording.NONE : this.forLocale(this.#readerOf(header));
  }

  /** The language in which that reader gets a package. It is unknown unless the package says what it is written in. */
  languageOf(packageId: string | null, header: string | undefined): string | undefined {
    const { source, fallback } = this.#declared.get(packageId ?? '') ?? {};
    if (!source) return undefined;
    const reader = this.#readerOf(header);
    const written = [source, ...this.#layers.map(({ locale }) => locale)];
    const has = (wanted: Locale): boolean => written.some((each) => suitability(each, wanted) > 0);
    return ([reader, fallback ?? source].find(has) ?? source).code;
  }

  #readerOf(header: string | undefined): Locale {
    const wanted = wantedIn(header);
    const [first = this.#source ?? ENGLISH] = wanted;
    // What is translated into English is written in another language, which may be the reader's first.
    const mayBeTheirs =
      !this.#source && this.#layers.some(({ locale }) => locale.code === ENGLISH.code);
    const isKnown = (each: Locale): boolean =>
      this.#known.some((known) => suitability(known, each) > 0);
    return (mayBeTheirs ? undefined : wanted.find(isKnown)) ?? first;
  }

  /** The texts of a locale, over those of its language, over those of each package's fallback. */
  forLocale(reader: Locale, { fallsBack = true } = {}): Wording {
    const ranked = this.#layers.flatMap((layer) => {
      const { source = ENGLISH, fallback } = layer.ofPackage ?? {};
      // Whoever reads the language that a package is written in is better served by that than by a stand-in.
      const readsSource = suitability(source, reader) > 0;
      const rank = suitability(layer.locale, reader);
      if (rank > (readsSource ? 1 : 0)) return { layer, rank };
      const isFallback = fallback && suitability(layer.locale, fallback) > 1;
      return fallsBack && isFallback && !readsSource ? { layer, rank: 0 } : [];
    });
    return this.#merged(ranked.sort((a, b) => a.rank - b.rank).map(({ layer }) => layer));
  }

  /** By its code, the texts that each locale has of its own. */
  get everyLocale(): Map<string, Wording> {
    const byCode = groupBy(this.#layers, ({ locale }) => locale.code);
    return new Map([...byCode].map(([code, layers]) => [code, this.#merged(layers)]));
  }

  #merged(layers: readonly Layer[]): Wording {
    if (layers.length === 0) return Wording.NONE;
    return remember(
      this.#wordings,
      layers.map(({ at }) => at).join(),
      () => new Wording(mergeTexts(layers.map(({ data }) => data))),
    );
  }
}

function languagesOf(i18n: unknown): Languages {
  const { defaultLocale, fallbackLocale, supportedLocales } =
    LocaleSettingsSchema.safeParse(i18n).data ?? {};
  return {
    source: readLocale(defaultLocale),
    fallback: readLocale(fallbackLocale ?? defaultLocale),
    supported: (supportedLocales ?? []).flatMap((code) => readLocale(code) ?? []),
  };
}
