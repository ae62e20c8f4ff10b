import { msg, t } from '@lingui/core/macro';
import { useEffect, useState, type ComponentProps } from 'react';
import { Button, IconButton } from './Button';
import { Dialog } from './Dialog';
import { TextField } from './fields';

const COPIED_SHOWN_MS = 2_500;
const WORDS = {
  link: { copied: msg`Link copied`, byHand: msg`Copy this link` },
  seed: { copied: msg`Seed copied`, byHand: msg`Copy this seed` },
  token: { copied: msg`Token copied`, byHand: msg`Copy this token` },
};

export interface CopyLook extends Pick<
  ComponentProps<typeof Button>,
  'tone' | 'size' | 'className'
> {
  iconOnly?: boolean;
}

export interface CopyButtonProps extends CopyLook {
  thing: keyof typeof WORDS;
  text: string;
  label: string;
}

export function CopyButton({ thing, text, label, iconOnly, ...look }: CopyButtonProps) {
  const [outcome, setOutcome] = useState<'copied' | 'failed' | null>(null);

  useEffect(() => {
    if (outcome !== 'copied') return undefined;
    const timer = setTimeout(() => setOutcome(null), COPIED_SHOWN_MS);
    return () => clearTimeout(timer);
  }, [outcome]);

  const copy = async () => {
    try {
      await navigator.clipboard.writeText(text);
      setOutcome('copied');
    } catch {
      // Browsers keep the clipboard from a page served over plain HTTP.
      setOutcome('failed');
    }
  };

  const icon = outcome === 'copied' ? 'check' : 'link';
  const caption = outcome === 'copied' ? t(WORDS[thing].copied) : label;
  return (
    <>
      {iconOnly ? (
        <IconButton icon={icon} label={caption} onClick={() => void copy()} {...look} />
      ) : (
        <Button icon={icon} onClick={() => void copy()} {...look}>
          {caption}
        </Button>
      )}
      {outcome === 'failed' && (
        <Dialog title={label} onClose={() => setOutcome(null)}>
          <TextField
            label={t(WORDS[thing].byHand)}
            readOnly
            value={text}
            onChange={() => undefined}
            onFocus={(event) => event.target.select()}
          />
        </Dialog>
      )}
    </>
  );
}
