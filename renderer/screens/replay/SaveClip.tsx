import { request } from '@renderer/game/connection';
import { notices } from '@renderer/game/signals';
import { Button, Tooltip } from '@renderer/ui';
import { LONGEST_CLIP_SECONDS } from '@shared/clip';
import { t } from '@shared/messages';
import { useEffect, useRef, useState } from 'react';
import { ProgressDialog } from '../notices/ProgressDialog';
import styles from './replay.module.css';

const tellUnsaved = (tone: 'info' | 'warning', text: string) =>
  notices.emit({ tone, title: t('clip.notSaved'), text });

/** A refusal has been announced by `request`. */
async function saveClip(signal: AbortSignal, onProgress: (share: number | null) => void): Promise<void> {
  await request('pause', true);
  const take = await request('replayShot');
  if (!take.ok) return;
  // The encoder's library is large, and most sessions never need it.
  const { filmTake } = await import('@renderer/stage/clip/film');
  const video = await filmTake(take.value, signal, onProgress);
  onProgress(null);
  const saved = video && (await request('saveClip', video));
  if (saved?.ok === false) return;
  if (!saved?.value) {
    tellUnsaved('info', t('clip.cancelled'));
    return;
  }
  const { fileName } = saved.value;
  const text = take.value.isCutShort
    ? t('clip.cutShort', { fileName, seconds: LONGEST_CLIP_SECONDS })
    : fileName;
  notices.emit({ tone: 'info', title: t('clip.saved'), text });
}

export function SaveClip() {
  const [share, setShare] = useState<number | null>(null);
  const work = useRef<AbortController>(null);
  const cancel = () => work.current?.abort();
  useEffect(() => () => work.current?.abort(), []);

  const begin = async () => {
    if (work.current) return;
    work.current = new AbortController();
    setShare(0);
    try {
      await saveClip(work.current.signal, setShare);
    } catch (error) {
      console.error('A clip could not be made.', error);
      tellUnsaved('warning', t('clip.failed'));
    }
    work.current = null;
    setShare(null);
  };

  return (
    <>
      <Tooltip content={t('clip.tip', { seconds: LONGEST_CLIP_SECONDS })}>
        <Button size="small" glyph="film" aria-label={t('clip.save')} onClick={() => void begin()}>
          <span className={styles.spare}>{t('clip.short')}</span>
        </Button>
      </Tooltip>
      {share !== null && <ProgressDialog title={t('clip.filming')} share={share} onCancel={cancel} />}
    </>
  );
}
