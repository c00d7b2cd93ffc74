// Photographs to trace over. Each is kept under its scenario's id, and never goes into the scenario's file.
import { accept, known, refuse, type Result } from '../../../base/result.js';
import type { Table } from '../../../model/scenario.js';
import { quote } from '../../../base/words.js';
import { pickFiles } from '../../browser/files.js';
import { ownScenarios } from '../../shelf/scenarios.js';
import { Shelf, type Shelved } from '../../shelf/shelf.js';
import type { StoredDraft } from '../draft/stored.js';
import { type Corners, straighten } from './warp.js';

export interface Marked {
  readonly picture: Blob;
  readonly corners: Corners;
}

export interface Tracing extends Marked {
  readonly straightened: Blob;
  /** From 0 to 1. */
  readonly opacity: number;
}

export const photos = new Shelf<Tracing & Shelved>('photos');

/** The longer side, in pixels, of a photograph as it is kept. */
const KEPT_SIZE = 2400;
const FIRST_CORNERS: Corners = [
  [0.2, 0.2],
  [0.8, 0.2],
  [0.9, 0.85],
  [0.1, 0.85],
];

function createCanvas(width: number, height: number, longest: number): CanvasRenderingContext2D {
  const times = longest / Math.max(width, height);
  const size = {
    width: Math.max(1, Math.round(width * times)),
    height: Math.max(1, Math.round(height * times)),
  };
  const canvas = Object.assign(document.createElement('canvas'), size);
  return known(canvas.getContext('2d', { willReadFrequently: true }), 'a canvas to draw on');
}

async function drawPixels(picture: Blob, longest: number): Promise<CanvasRenderingContext2D> {
  const bitmap = await createImageBitmap(picture);
  const context = createCanvas(
    bitmap.width,
    bitmap.height,
    Math.min(longest, Math.max(bitmap.width, bitmap.height)),
  );
  context.imageSmoothingQuality = 'high';
  context.drawImage(bitmap, 0, 0, context.canvas.width, context.canvas.height);
  bitmap.close();
  return context;
}

function encodeJpeg({ canvas }: CanvasRenderingContext2D): Promise<Blob> {
  return new Promise((resolve, reject) => {
    canvas.toBlob(
      (blob) => (blob ? resolve(blob) : reject(new Error('no room for the picture'))),
      'image/jpeg',
      0.88,
    );
  });
}

/** Undefined if the user thinks better of it. */
export async function pickPhoto(): Promise<Result<Marked> | undefined> {
  const [file] = await pickFiles('image/*');
  if (!file) return undefined;
  try {
    return accept({ picture: await encodeJpeg(await drawPixels(file, KEPT_SIZE)), corners: FIRST_CORNERS });
  } catch {
    return refuse(`${quote(file.name)} is not a picture that this browser can read. Try a JPEG or a PNG.`);
  }
}

/** @param longest - Of the result, in pixels. */
export async function straightenPhoto(
  { picture, corners }: Marked,
  table: Table,
  longest: number,
): Promise<Blob> {
  const photo = await drawPixels(picture, 2 * longest);
  const context = createCanvas(table.width, table.depth, longest);
  const flat = context.createImageData(context.canvas.width, context.canvas.height);
  straighten(photo.getImageData(0, 0, photo.canvas.width, photo.canvas.height), corners, flat);
  context.putImageData(flat, 0, 0);
  return encodeJpeg(context);
}

/** Shelves a scenario, with its photograph if it has one. */
export async function shelveWithPhoto(record: StoredDraft, tracing: Tracing | undefined): Promise<void> {
  const { id, updated } = record;
  await Promise.all([ownScenarios.put(record), tracing && photos.put({ ...tracing, id, updated })]);
}
