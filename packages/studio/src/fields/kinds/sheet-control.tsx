import { fieldTraits } from '@objectsmith/spec';
import { Plus, X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Button } from '../../ui/button.js';
import { t } from '../../words/t.js';
import { JsonInput } from './inputs.js';
import type { ValueProps } from './kind-view.js';
import { emptyCell, sheetOf, typedInto, valueOfSheet, type Row, type Sheet } from './sheet.js';

/** The input for an object, or for a list or a map of them: a table whose rows and columns can be added to. */
export function SheetControl(props: ValueProps): ReactNode {
  const { field, value, onChange, 'aria-required': isRequired, ...control } = props;
  const { structure } = fieldTraits(field);
  const [sheet, setSheet] = useState(() => sheetOf(value, structure));
  if (!sheet) return <JsonInput {...props} />;

  const { columns, rows } = sheet;
  const [hasNames, hasColumns] = [structure !== 'list', structure !== 'object'];
  function set(changes: Partial<Sheet>): void {
    const next = { columns, rows, ...changes };
    setSheet(next);
    onChange(valueOfSheet(next, structure));
  }
  const setRow = (at: number, row: Row): void => set({ rows: rows.with(at, row) });
  const withCells = (change: (cells: Row['cells']) => Row['cells']): Row[] =>
    rows.map((row) => ({ ...row, cells: change(row.cells) }));
  function addRow(): void {
    const keys = columns.length > 0 ? columns : [''];
    const cells = keys.map((_, at) => emptyCell(hasColumns && rows.at(-1)?.cells[at]?.isText));
    const filled = withCells((own) => (own.length > 0 ? own : [emptyCell()]));
    set({ columns: keys, rows: [...filled, { name: '', cells }] });
  }
  const names = rows.map(({ name }) => name);

  return (
    <div className="stack tight" role="group" {...control}>
      {rows.length > 0 && (
        <div className="sheet">
          <table>
            {hasColumns && (
              <thead>
                <tr>
                  {hasNames && <th>{t('Name')}</th>}
                  {columns.map((_, at) => (
                    <th key={at}>
                      <div className="row nowrap">
                        <NameInput
                          label={t('Name of column {number}', { number: at + 1 })}
                          names={columns}
                          at={at}
                          onChange={(name) => set({ columns: columns.with(at, name) })}
                        />
                        <Button
                          variant="quiet"
                          icon={X}
                          aria-label={t('Remove column {number}', { number: at + 1 })}
                          onClick={() =>
                            set({
                              columns: columns.toSpliced(at, 1),
                              rows: withCells((cells) => cells.toSpliced(at, 1)),
                            })
                          }
                        />
                      </div>
                    </th>
                  ))}
                </tr>
              </thead>
            )}
            <tbody>
              {rows.map((row, at) => (
                <tr key={at}>
                  {hasNames && (
                    <td>
                      <NameInput
                        label={t('Name of row {number}', { number: at + 1 })}
                        names={names}
                        at={at}
                        onChange={(name) => setRow(at, { ...row, name })}
                      />
                    </td>
                  )}
                  {row.cells.map((cell, place) => (
                    <td key={place}>
                      <textarea
                        rows={1}
                        aria-label={t('{column} in row {number}', {
                          column: hasColumns ? (columns[place] ?? '') : t('Value'),
                          number: at + 1,
                        }).trim()}
                        placeholder={hasColumns ? undefined : t('Value')}
                        value={cell.text}
                        onChange={({ target }) =>
                          setRow(at, {
                            ...row,
                            cells: row.cells.with(place, typedInto(cell, target.value)),
                          })
                        }
                      />
                    </td>
                  ))}
                  <td data-kind="actions">
                    <Button
                      variant="quiet"
                      icon={X}
                      aria-label={t('Remove row {number}', { number: at + 1 })}
                      onClick={() => set({ rows: rows.toSpliced(at, 1) })}
                    />
                  </td>
                </tr>
              ))}
            </tbody>
          </table>
        </div>
      )}
      <div className="row">
        <Button variant="quiet" icon={Plus} onClick={addRow}>
          {t('Add row')}
        </Button>
        {hasColumns && rows.length > 0 && (
          <Button
            variant="quiet"
            icon={Plus}
            onClick={() =>
              set({
                columns: [...columns, ''],
                rows: withCells((cells) => [...cells, emptyCell()]),
              })
            }
          >
            {t('Add column')}
          </Button>
        )}
      </div>
    </div>
  );
}

interface NameProps {
  label: string;
  names: readonly string[];
  at: number;
  onChange: (name: string) => void;
}

/** One of two equal names would lose its values, so the form cannot be sent with them. */
function NameInput({ label, names, at, onChange }: NameProps): ReactNode {
  const name = names[at] ?? '';
  const fault = names.indexOf(name) < at ? t('This name is taken.') : '';
  return (
    <input
      aria-label={label}
      placeholder={t('Name')}
      required
      ref={(input) => input?.setCustomValidity(fault)}
      value={name}
      onChange={({ target }) => onChange(target.value)}
    />
  );
}
