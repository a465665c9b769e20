import { buffer } from 'node:stream/consumers';
import { ZipFile } from 'yazl';

const MAIN = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"';
const LINKS = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';

const escaped = (text) =>
  text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('"', '&quot;');

const links = (targets) =>
  `<Relationships>${targets.map(([type, path], at) => `<Relationship Id="r${at}" Type="${LINKS}/${type}" Target="${path}"/>`).join('')}</Relationships>`;

/** A zip file of some texts, by their paths. */
export function zipped(parts) {
  const zip = new ZipFile();
  for (const [path, text] of Object.entries(parts)) zip.addBuffer(Buffer.from(text), path);
  zip.end();
  return buffer(zip.outputStream);
}

/**
 * A workbook of sheets `{name, rows, state, merges}`, or of one that has these rows. A cell is a text, a number, null,
 * `[stored value, format, formula, type]`, or `{xml}`: the attributes and the content of its element.
 */
export function workbook(given, { is1904 = false, parts = {} } = {}) {
  const sheets = Array.isArray(given[0]) ? [{ name: 'Sheet1', rows: given }] : given;
  const [strings, formats] = [[], ['General']];
  const indexIn = (list, member) =>
    list.includes(member) ? list.indexOf(member) : list.push(member) - 1;
  function cellXml(cell, place) {
    if (cell === null) return '';
    if (cell.xml) return `<c r="${place}" ${cell.xml}</c>`;
    if (typeof cell === 'string') {
      return `<c r="${place}" t="s"><v>${indexIn(strings, cell)}</v></c>`;
    }
    const [value, format = 'General', formula, type = 'n'] = [cell].flat();
    return `<c r="${place}" t="${type}" s="${indexIn(formats, format)}">${formula ? `<f>${formula}</f>` : ''}<v>${value}</v></c>`;
  }
  const sheetXml = ({ rows, merges = [] }) => {
    const lines = rows.map(
      (cells, at) =>
        `<row r="${at + 1}">${cells.map((cell, column) => cellXml(cell, String.fromCharCode(65 + column) + (at + 1))).join('')}</row>`,
    );
    const ranges = merges.map((range) => `<mergeCell ref="${range}"/>`);
    return `<worksheet ${MAIN}><sheetData>${lines.join('')}</sheetData><mergeCells>${ranges.join('')}</mergeCells></worksheet>`;
  };
  const tabs = sheets.map(
    ({ name, state = 'visible' }, at) => `<sheet name="${name}" state="${state}" r:id="r${at}"/>`,
  );
  return zipped({
    ...Object.fromEntries(sheets.map((sheet, at) => [`xl/sheet${at}.xml`, sheetXml(sheet)])),
    '_rels/.rels': links([['officeDocument', 'xl/workbook.xml']]),
    'xl/workbook.xml': `<workbook ${MAIN} xmlns:r="${LINKS}"><workbookPr date1904="${is1904}"/><sheets>${tabs.join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': links([
      ...sheets.map((_, at) => ['worksheet', `sheet${at}.xml`]),
      ['sharedStrings', '/xl/strings.xml'],
      ['styles', 'styles.xml'],
    ]),
    'xl/strings.xml': `<sst ${MAIN}>${strings.map((text) => `<si><t xml:space="preserve">${escaped(text)}</t></si>`).join('')}</sst>`,
    'xl/styles.xml': `<styleSheet ${MAIN}><numFmts>${formats.map((code, at) => `<numFmt numFmtId="${200 + at}" formatCode="${escaped(code)}"/>`).join('')}</numFmts><cellXfs>${formats.map((_, at) => `<xf numFmtId="${200 + at}"/>`).join('')}</cellXfs></styleSheet>`,
    ...parts,
  });
}
