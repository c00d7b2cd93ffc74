// The package's published types bring in Node's globals, and only its encoder is wanted here.
declare module 'qrcode/lib/core/qrcode.js' {
  export function create(text: string): { modules: { size: number; data: Uint8Array } };
}
