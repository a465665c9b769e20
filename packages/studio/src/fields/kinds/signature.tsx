import type { Json } from '@objectsmith/spec';
import { Signature } from 'lucide-react';
import { useState, type PointerEvent, type ReactNode } from 'react';
import { asText } from '../../text/json.js';
import { Button } from '../../ui/button.js';
import { t } from '../../words/t.js';
import type { KindView, ValueProps } from './kind-view.js';
import './signature.css';

const PAD = { width: 720, height: 240 };

/** Any other address would tell its host who reads the record. */
const isPicture = (value: Json): boolean => asText(value).startsWith('data:image/');

export const SIGNATURE: KindView = {
  group: t('Text'),
  Icon: Signature,
  Control,
  ListControl: Control,
  format: (_, value) => (isPicture(value) ? t('Signed') : asText(value)),
  Value: ({ field, value, text, brief }) =>
    isPicture(value) && !brief ? (
      <img className="signature" src={asText(value)} alt={field.label} />
    ) : (
      <i className="text">{text.slice(0, 200)}</i>
    ),
  column: 'document',
  operators: () => [],
  Settings: () => null,
};

/** A signature is drawn, or typed by someone who has no pointer. */
function Control({ field, value, onChange, ...control }: ValueProps): ReactNode {
  const [isDrawnHere, setDrawnHere] = useState(false);
  const [pad, setPad] = useState(0);
  const hasPicture = isPicture(value);
  function replace(text: string): void {
    setDrawnHere(false);
    setPad(pad + 1);
    onChange(text || null);
  }
  return (
    <div className="stack tight">
      {hasPicture && !isDrawnHere ? (
        <img
          className="signature"
          src={asText(value)}
          alt={t('{field}, as signed', { field: field.label })}
        />
      ) : (
        <Pad
          key={pad}
          label={t('Draw {field}', { field: field.label })}
          onStroke={(picture) => {
            setDrawnHere(true);
            onChange(picture);
          }}
        />
      )}
      <div className="row nowrap">
        <input
          placeholder={hasPicture ? t('Or type your name') : t('Sign above, or type your name')}
          value={hasPicture ? '' : asText(value)}
          onChange={({ target }) => replace(target.value)}
          {...control}
        />
        {value !== null && (
          <Button
            variant="quiet"
            aria-label={t('Clear {field}', { field: field.label })}
            onClick={() => replace('')}
          >
            {t('Clear')}
          </Button>
        )}
      </div>
    </div>
  );
}

function Pad({
  label,
  onStroke,
}: {
  label: string;
  onStroke: (picture: string) => void;
}): ReactNode {
  function draw({
    currentTarget: canvas,
    clientX,
    clientY,
    pointerId,
  }: PointerEvent<HTMLCanvasElement>): void {
    const pen = canvas.getContext('2d');
    if (!pen || !canvas.hasPointerCapture(pointerId)) return;
    const { left, top, width } = canvas.getBoundingClientRect();
    const scale = PAD.width / width;
    Object.assign(pen, { lineWidth: 4, lineCap: 'round', lineJoin: 'round' });
    pen.lineTo((clientX - left) * scale, (clientY - top) * scale);
    pen.stroke();
  }
  return (
    <canvas
      className="signature"
      role="img"
      aria-label={label}
      {...PAD}
      onPointerDown={(event) => {
        event.currentTarget.setPointerCapture(event.pointerId);
        event.currentTarget.getContext('2d')?.beginPath();
        draw(event);
      }}
      onPointerMove={draw}
      onLostPointerCapture={({ currentTarget }) => onStroke(currentTarget.toDataURL())}
    />
  );
}
