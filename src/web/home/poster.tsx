// A scenario as a picture of its terrain.
import { type ReactNode, useCallback, useState } from 'react';
import { SHIPPED_POSTERS } from 'virtual:shipped-posters';
import { accept, type Result } from '../../base/result.js';
import type { SourceFile } from '../../formats/encoding.js';
import { useLoaded } from '../browser/loaded.js';
import { lazyWorker } from '../browser/worker.js';
import type { Poster, PosterOf } from './poster.worker.js';
import './poster.css';

/** Along its longer edge. */
const PIXELS = 1100;

const ask = lazyWorker<PosterOf>(
  () => new Worker(new URL('./poster.worker.ts', import.meta.url), { type: 'module' }),
);

// Both last as long as the page, so that coming home is instant.
const posters = new Map<SourceFile['content'], Promise<Result<Poster> | undefined>>();
const pictures = new WeakMap<Poster, Promise<string>>();

/**
 * A shipped scenario's is there at once. A file's is undefined until it has been drawn, and if the worker that draws it cannot be loaded.
 */
export function usePoster(source: string | SourceFile): Result<Poster> | undefined {
  const shipped = typeof source === 'string' ? SHIPPED_POSTERS.get(source) : undefined;
  const { name = '', content } = typeof source === 'string' ? {} : source;
  const drawn = useLoaded(
    useCallback(
      async () => (content === undefined ? undefined : drawFile({ name, content })),
      [name, content],
    ),
  );
  return shipped ? accept(shipped) : drawn;
}

function drawFile(file: SourceFile): Promise<Result<Poster> | undefined> {
  const poster =
    posters.get(file.content) ??
    ask<Result<Poster>>(async (posterOf) => posterOf(file)).catch(() => {
      posters.delete(file.content);
      return undefined;
    });
  posters.set(file.content, poster);
  return poster;
}

/** It fills whatever holds it. Painting one holds the page up, so it waits until it is nearly in view. */
export function TerrainPicture({ poster }: { readonly poster: Poster | undefined }): ReactNode {
  const [isNear, setIsNear] = useState(false);
  const watch = useCallback((place: HTMLElement) => {
    const observer = new IntersectionObserver(
      (entries) => entries.some(({ isIntersecting }) => isIntersecting) && setIsNear(true),
      { rootMargin: '100px' },
    );
    observer.observe(place);
    return () => observer.disconnect();
  }, []);
  const address = useLoaded(
    useCallback(() => {
      if (!poster || !isNear) return Promise.resolve('');
      const picture = pictures.get(poster) ?? paintBitmap(poster).catch(() => '');
      pictures.set(poster, picture);
      return picture;
    }, [poster, isNear]),
  );
  if (!address) return <span ref={watch} className="terrain-picture" />;
  return <img className="terrain-picture" src={address} alt="" draggable={false} />;
}

/** Thousands of trees would be painted again at every scroll, and a bitmap is painted once. */
async function paintBitmap({ picture }: Poster): Promise<string> {
  const image = new Image();
  image.src =
    'svg' in picture
      ? URL.createObjectURL(new Blob([picture.svg], { type: 'image/svg+xml' }))
      : picture.address;
  await image.decode();
  const scale = PIXELS / Math.max(image.width, image.height);
  const canvas = document.createElement('canvas');
  [canvas.width, canvas.height] = [Math.ceil(image.width * scale), Math.ceil(image.height * scale)];
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
  URL.revokeObjectURL(image.src);
  // `toBlob` waits until the page is idle, which on a busy device can take seconds.
  return canvas.toDataURL('image/jpeg', 0.92);
}
