import { posix } from 'node:path';
import { unreadable } from '../files/unreadable.js';
import type { Archive } from './archive.js';
import { tooLarge } from './refusals.js';
import { isOn, readXml, unescaped } from './walk-xml.js';

const MOST_SHEETS = 1000;
const NAME_LENGTH = 255;

export interface Sheet {
  name: string;
  hidden: boolean;
  path: string;
}

/** What a workbook holds, and the paths of its parts. */
export interface Contents {
  /** In the order of their tabs, without charts. */
  sheets: Sheet[];
  strings: string | undefined;
  styles: string | undefined;
  /** Whether its days count from 1904, as on older Macs. */
  is1904: boolean;
  /** Whether the program that wrote it asks for its formulas to be worked out. */
  isUncalculated: boolean;
}

export async function readContents(archive: Archive): Promise<Contents> {
  const main = pathOf(await linksOf(archive, ''), 'officeDocument');
  if (!main?.endsWith('.xml')) throw notWorkbook();
  const links = await linksOf(archive, main);
  const contents: Contents = {
    sheets: [],
    strings: pathOf(links, 'sharedStrings'),
    styles: pathOf(links, 'styles'),
    is1904: false,
    isUncalculated: false,
  };
  await readXml(archive.text(main), {
    open(element, attributes, parent) {
      if (parent === undefined && element !== 'workbook') throw notWorkbook();
      if (parent === 'workbook') {
        contents.is1904 ||= element === 'workbookPr' && isOn(attributes.date1904);
        contents.isUncalculated ||= element === 'calcPr' && isOn(attributes.fullCalcOnLoad);
      }
      if (parent !== 'sheets') return;
      const [, id = ''] = Object.entries(attributes).find(([key]) => key.endsWith(':id')) ?? [];
      const link = links.get(id);
      if (link?.type !== 'worksheet' || contents.sheets.some(({ path }) => path === link.path)) {
        return;
      }
      const { name = '', state = 'visible' } = attributes;
      contents.sheets.push({
        name: unescaped(name.slice(0, NAME_LENGTH)),
        hidden: state !== 'visible',
        path: link.path,
      });
      links.delete(id);
    },
  });
  return contents;
}

type Links = Map<string, { type: string; path: string }>;

const READ = new Set(['officeDocument', 'worksheet', 'sharedStrings', 'styles']);

/** The parts that one part, or the whole file, points at, by their ids. */
async function linksOf(archive: Archive, part: string): Promise<Links> {
  const folder = posix.dirname(`/${part}`);
  const list = posix.join(folder, '_rels', `${posix.basename(part)}.rels`).slice(1);
  const links: Links = new Map();
  if (!archive.has(list)) return links;
  await readXml(archive.text(list), {
    open(_element, { Id: id, Type: address = '', Target: target = '' }) {
      const type = posix.basename(address);
      if (id === undefined || id.length > NAME_LENGTH || !READ.has(type)) return;
      const path = posix.resolve(folder, target).slice(1).toLowerCase();
      if (archive.has(path)) links.set(id, { type, path });
      if (links.size > MOST_SHEETS) throw tooLarge(`has more than ${MOST_SHEETS} sheets`);
    },
  });
  return links;
}

function pathOf(links: Links, type: string): string | undefined {
  return [...links.values()].find((link) => link.type === type)?.path;
}

function notWorkbook(): Error {
  return unreadable(
    'This is an archive, or a document of another kind, such as .ods or .xlsb. Save the sheet as .xlsx or CSV, and send that.',
  );
}
