import type { ImportProgress, ImportRequest, ImportResult } from '@objectsmith/client';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { use, useId, useState, type ReactNode } from 'react';
import { useUndoToast } from '../changes/use-undo-toast.js';
import { useModel } from '../records/object-layout.js';
import { useListLink } from '../records/use-list-link.js';
import { client } from '../server/client.js';
import { VocabularyContext } from '../server/plain-words.js';
import { detailOf } from '../server/refusals.js';
import { useAction } from '../server/use-action.js';
import { READERS_ZONE } from '../text/moments.js';
import { Button } from '../ui/button.js';
import { Checkbox } from '../ui/checkbox.js';
import { Failure } from '../ui/failure.js';
import { FileField } from '../ui/file-field.js';
import { LinkButton } from '../ui/link-button.js';
import { Loaded } from '../ui/loaded.js';
import { Notice } from '../ui/notice.js';
import { Page } from '../ui/page.js';
import { useUndoShortcut } from '../ui/toasts.js';
import { plural, t } from '../words/t.js';
import { ColumnMapping } from './column-mapping.js';
import { ImportPreview, RowErrors } from './import-preview.js';
import { MappingChoice } from './mapping-choice.js';
import { OPTION_LABELS, ReadingOptions } from './reading-options.js';
import { SheetChoice } from './sheet-choice.js';

export function ImportScreen(): ReactNode {
  const list = useListLink(useModel());
  const [chosen, setChosen] = useState<{ file: File | undefined; count: number }>({
    file: undefined,
    count: 0,
  });
  const options = Object.entries(OPTION_LABELS).map(
    ([name, label]) => [name, t('“{name}”', { name: label })] as const,
  );
  const vocabulary = new Map([...options, ...use(VocabularyContext)]);
  return (
    <Page
      title={t('Import')}
      parent={list}
      subtitle={t('Nothing is stored until you have seen the preview and confirm it.')}
    >
      <FileField
        label={t('File')}
        accept=".xlsx,.csv,.tsv,.txt,.json,.ndjson"
        hint={t(
          "An Excel workbook, CSV or JSON. Headers may be labels, and a lookup may be its record's name.",
        )}
        onChange={(file) => setChosen({ file, count: chosen.count + 1 })}
      />
      <VocabularyContext value={vocabulary}>
        {chosen.file && <Import key={chosen.count} file={chosen.file} listAddress={list.to} />}
      </VocabularyContext>
    </Page>
  );
}

function Import({ file, listAddress }: { file: File; listAddress: string }): ReactNode {
  const records = client.records(useModel().name);
  // The preview shows which columns are left out, so the server need not ask about them.
  const [options, setOptions] = useState<ImportRequest>({
    skipUnknownColumns: true,
    details: true,
    timeZone: READERS_ZONE,
  });
  const [skipErrors, setSkipErrors] = useState(false);
  const [progress, setProgress] = useState<ImportProgress>();
  const set = (changes: ImportRequest): void => setOptions({ ...options, ...changes });
  async function send(more: ImportRequest): Promise<ImportResult> {
    // A browser does not read a file that was saved again after it was chosen, and blames the network.
    await file
      .slice(0, 1)
      .arrayBuffer()
      .catch((cause: unknown) => {
        throw new Error(
          t('{name} has changed since you chose it. Choose it again.', { name: file.name }),
          { cause },
        );
      });
    return records.import(file, { ...options, ...more, onProgress: setProgress });
  }
  const preview = useQuery({
    queryKey: ['import', useId(), options],
    queryFn: ({ signal }) => send({ dryRun: true, skipErrors: true, signal }),
    placeholderData: keepPreviousData,
    meta: { pinned: true },
    staleTime: Infinity,
    gcTime: 0,
  });
  const toast = useUndoToast();
  // After an undo the preview is back, to put right what was wrong.
  const [isUndone, setUndone] = useState(false);
  const store = useAction(
    async () => {
      let changeId: string | undefined;
      const result = await send({ skipErrors, onChange: (id) => (changeId = id) });
      return { ...result, changeId };
    },
    ({ created, updated, changeId }) => {
      setUndone(false);
      if (changeId === undefined) return;
      toast(
        {
          what: plural(created + updated, '{count} row imported', '{count} rows imported'),
          onTurn: setUndone,
        },
        changeId,
      );
    },
  );
  const stored = isUndone ? undefined : store.data;
  useUndoShortcut(stored !== undefined);

  if (stored) {
    const { created, updated, errors } = stored;
    return (
      <>
        <Notice
          tone={created + updated > 0 ? 'good' : 'danger'}
          title={created + updated > 0 ? t('Imported') : t('Nothing was imported')}
          action={<LinkButton to={listAddress}>{t('Show the records')}</LinkButton>}
        >
          {t('{created} created, {updated} updated, {errors} failed.', {
            created,
            updated,
            errors,
          })}
        </Notice>
        <RowErrors result={stored} fileName={file.name} />
      </>
    );
  }
  const [option, column, headers] = ['option', 'column', 'headers'].map((key) =>
    detailOf(preview.error, key),
  );
  const unmapped = option === 'mapping' ? ([headers ?? column ?? []].flat() as string[]) : [];
  const columns =
    preview.data?.columns ?? unmapped.map((header) => ({ column: header, field: null }));
  const bar = progress && (
    <progress
      aria-label={progress.phase === 'reading' ? t('reading') : t('writing')}
      value={progress.done}
      max={progress.total}
    />
  );
  return (
    <>
      <SheetChoice
        sheets={
          preview.data?.sheets ?? (detailOf(preview.error, 'sheets') as ImportResult['sheets'])
        }
        sheet={options.sheet ?? preview.data?.sheet ?? detailOf(preview.error, 'sheet')}
        // Another sheet has other columns.
        onChange={(sheet) => set({ sheet, mapping: undefined })}
      />
      <MappingChoice
        name={options.mappingName}
        onChange={(mappingName) => set({ mappingName, mapping: undefined, matchFields: undefined })}
      />
      <ReadingOptions options={options} set={set} asked={option} />
      <ColumnMapping
        columns={columns}
        derived={preview.data?.derived}
        options={options}
        onChange={(mapping) => set({ mapping })}
      />
      {preview.isFetching && bar}
      <Loaded query={preview}>
        {(result) => (
          <div className="stack" data-stale={preview.isFetching}>
            <ImportPreview result={result} fileName={file.name} />
            <Failure error={store.error} />
            <div className="row end loose form-actions">
              {store.isPending && bar}
              {result.errors > 0 && result.ok > 0 && (
                <Checkbox checked={skipErrors} onChange={setSkipErrors}>
                  {plural(
                    result.errors,
                    'Leave out the {count} bad row',
                    'Leave out the {count} bad rows',
                  )}
                </Checkbox>
              )}
              <Button
                variant="primary"
                busy={store.isPending}
                disabled={
                  preview.isFetching || result.ok === 0 || (result.errors > 0 && !skipErrors)
                }
                onClick={() => store.mutate()}
              >
                {plural(result.ok, 'Import {count} row', 'Import {count} rows')}
              </Button>
            </div>
          </div>
        )}
      </Loaded>
    </>
  );
}
