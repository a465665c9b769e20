import { LIMITS } from '@objectsmith/spec';

const MAIN = 'http://schemas.openxmlformats.org/spreadsheetml/2006/main';
const PACKAGE = 'http://schemas.openxmlformats.org/package/2006';
const LINKS = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
const TYPE = 'application/vnd.openxmlformats-officedocument.spreadsheetml';
const PROLOG = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';

export const SHEET_PATH = 'xl/worksheets/sheet1.xml';

/** The numbers of an export's styles. That of a number with decimals is `number` plus their count. */
export const STYLE = {
  general: 0,
  header: 1,
  text: 2,
  /** Text that keeps its spaces, and stays text when it is edited. */
  literal: 3,
  day: 4,
  time: 5,
  moment: 6,
  exactMoment: 7,
  number: 8,
};

/** The ids of the built-in formats "General" and "Text", and the first that is free. */
const FORMAT_ID = { general: 0, text: 49, own: 164 };

/** The parts of a workbook of one sheet, apart from that sheet, by their paths. */
export function workbookParts(object: string, timeZone: string): Record<string, string> {
  // Excel takes 31 characters, and keeps the name "History" for itself.
  const name = /^history$/i.test(object) ? `${object}_` : object.slice(0, 31);
  const links = (...targets: [type: string, path: string][]): string =>
    `${PROLOG}<Relationships xmlns="${PACKAGE}/relationships">${targets
      .map(
        ([type, path], at) =>
          `<Relationship Id="rId${at + 1}" Type="${LINKS}/${type}" Target="${path}"/>`,
      )
      .join('')}</Relationships>`;
  const typed = (path: string, type: string): string =>
    `<Override PartName="/${path}" ContentType="${TYPE}.${type}+xml"/>`;
  return {
    '[Content_Types].xml': [
      `${PROLOG}<Types xmlns="${PACKAGE}/content-types">`,
      '<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>',
      '<Default Extension="xml" ContentType="application/xml"/>',
      typed('xl/workbook.xml', 'sheet.main'),
      typed('xl/styles.xml', 'styles'),
      typed(SHEET_PATH, 'worksheet'),
      '</Types>',
    ].join(''),
    '_rels/.rels': links(['officeDocument', 'xl/workbook.xml']),
    'xl/workbook.xml': `${PROLOG}<workbook xmlns="${MAIN}" xmlns:r="${LINKS}"><bookViews><workbookView/></bookViews><sheets><sheet name="${name}" sheetId="1" r:id="rId1"/></sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': links(
      ['worksheet', 'worksheets/sheet1.xml'],
      ['styles', 'styles.xml'],
    ),
    'xl/styles.xml': styles(timeZone),
  };
}

/** A time in a sheet has no zone, so its format shows one. An import reads it from there. */
function styles(timeZone: string): string {
  const patterns = [
    'yyyy\\-mm\\-dd',
    'hh:mm:ss',
    ...['', '.000'].map((part) => `yyyy\\-mm\\-dd\\ hh:mm:ss${part}\\ &quot;${timeZone}&quot;`),
    ...Array.from({ length: LIMITS.numberDigits + 1 }, (_, decimals) => (0).toFixed(decimals)),
  ];
  const style = (formatId: number, fontId = 0, more = ''): string =>
    `<xf numFmtId="${formatId}" fontId="${fontId}" fillId="0" borderId="0" xfId="0" applyNumberFormat="1" applyFont="1"${more}/>`;
  const list = (name: string, members: string[]): string =>
    `<${name} count="${members.length}">${members.join('')}</${name}>`;
  return [
    `${PROLOG}<styleSheet xmlns="${MAIN}">`,
    list(
      'numFmts',
      patterns.map((code, at) => `<numFmt numFmtId="${FORMAT_ID.own + at}" formatCode="${code}"/>`),
    ),
    list(
      'fonts',
      ['', '<b/>'].map((bold) => `<font>${bold}<sz val="11"/><name val="Calibri"/></font>`),
    ),
    list(
      'fills',
      ['none', 'gray125'].map((type) => `<fill><patternFill patternType="${type}"/></fill>`),
    ),
    list('borders', ['<border><left/><right/><top/><bottom/><diagonal/></border>']),
    list('cellStyleXfs', ['<xf numFmtId="0" fontId="0" fillId="0" borderId="0"/>']),
    list('cellXfs', [
      style(FORMAT_ID.general),
      style(FORMAT_ID.text, 1),
      style(FORMAT_ID.text),
      style(FORMAT_ID.text, 0, ' quotePrefix="1"'),
      ...patterns.map((_, at) => style(FORMAT_ID.own + at)),
    ]),
    list('cellStyles', ['<cellStyle name="Normal" xfId="0" builtinId="0"/>']),
    '</styleSheet>',
  ].join('');
}

/** A sheet up to its first row. A header stays in view. */
export function sheetStart(
  widths: readonly number[],
  lastCell: string,
  hasHeader: boolean,
): string {
  const pane = '<pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/>';
  const columns = widths.map(
    (width, at) => `<col min="${at + 1}" max="${at + 1}" width="${width}" customWidth="1"/>`,
  );
  return `${PROLOG}<worksheet xmlns="${MAIN}"><dimension ref="A1:${lastCell}"/><sheetViews><sheetView workbookViewId="0">${hasHeader ? pane : ''}</sheetView></sheetViews><cols>${columns.join('')}</cols><sheetData>`;
}

export const SHEET_END = '</sheetData></worksheet>';
